"""Reads and works the page as a person would."""

# Two frames: the browser has then handled any change of the URL's fragment.
_SETTLED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Reader:
    def __init__(self, page):
        self.page = page

    def settle(self):
        self.page.evaluate(_SETTLED)

    def click(self, selector):
        self.page.click(selector)
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def back(self):
        self.page.go_back()
        self.settle()

    def search(self, text):
        self.page.get_by_role("searchbox").fill(text)

    def choose(self, **filters):
        for name, value in filters.items():
            self.page.select_option(f"#{name}", label=value)

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def text(self, selector):
        return self.page.text_content(selector)

    def names(self):
        return self.texts("#results .line b")

    def grid(self):
        return self.page.eval_on_selector_all(
            "#results thead tr, #results .line",
            "(lines) => lines.map((line) => [...line.cells].map((cell) => cell.textContent))",
        )

    def details(self):
        return dict(zip(self.texts("#details dt"), self.texts("#details dd"), strict=True))

    def focused(self):
        return self.page.evaluate("document.activeElement.id || document.activeElement.textContent")

    def fragment(self):
        return self.page.evaluate("location.hash")

    def style(self, selector, name):
        return self.page.eval_on_selector(selector, "(e, name) => getComputedStyle(e)[name]", name)
