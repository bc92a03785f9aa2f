// Read by the scripts of this folder: fits to functions that are known only point by point.
prec = 400!;

// Keeps a loop from building an expression.
procedure value_of(expression) { return round(expression, prec, RN); };

// The polynomial in x that meets f(x + centre) at 48 Chebyshev points of `domain`. The fits have
// at most 30 terms, so it is far closer to f than they are.
procedure interpolant(f, domain, centre) {
  var count, nodes, differences, terms, i, j;
  count = 48;
  nodes = [||];
  differences = [||];
  terms = [||];
  for i from 0 to count - 1 do {
    nodes = nodes :.
      value_of(mid(domain) + (sup(domain) - mid(domain)) * cos(pi * (i + 1/2) / count));
    differences = differences :. value_of(f(nodes[i]));
    terms = terms :. 0;
  };
  for i from 1 to count - 1 do
    for j from count - 1 to i by -1 do
      differences[j] = value_of((differences[j] - differences[j - 1]) / (nodes[j] - nodes[j - i]));
  for i from count - 1 to 0 by -1 do {
    for j from count - 1 to 1 by -1 do
      terms[j] = value_of(terms[j - 1] + (centre - nodes[i]) * terms[j]);
    terms[0] = value_of(differences[i] + (centre - nodes[i]) * terms[0]);
  };
  f = 0;
  for i from count - 1 to 0 by -1 do f = terms[i] + x * f;
  return f;
};

procedure coefficients_of(p, width) {
  var coefficients, i;
  coefficients = [||];
  for i from 0 to degree(p) do coefficients = coefficients :. rounded(coeff(p, i), width);
  return coefficients;
};

// Fits the procedure f on `domain` by a polynomial in x - centre, with the least absolute error.
procedure fit_points(name, doc, f, domain, centre, single_terms, double_terms) {
  var shape, p;
  f = interpolant(f, domain, centre);
  domain = [inf(domain) - centre; sup(domain) - centre];
  for shape in [|[|32, single_terms|], [|64, double_terms|]|] do if shape[1] > 0 then {
    p = fpminimax(f, shape[1] - 1, [|[|SG, D|][shape[0] / 32 - 1]...|], domain, absolute, floating);
    polynomial(name, shape[0], doc, coefficients_of(p, shape[0]), dirtyinfnorm(p - f, domain));
  };
};

// The same with the least relative error, and a double's highest coefficients `shortened`. A script
// may set what is taken off the constant term afterwards.
left_out = 0;
procedure fit_relative(name, doc, f, domain, centre, single_terms, double_terms) {
  var shape, formats, p, i;
  f = interpolant(f, domain, centre);
  domain = [inf(domain) - centre; sup(domain) - centre];
  for shape in [|[|32, single_terms|], [|64, double_terms|]|] do if shape[1] > 0 then {
    formats = [||];
    for i from 1 to shape[1] do
      if shape[0] == 64 && i > (1 - shortened) * shape[1] then formats = formats :. 21
      else formats = formats :. digits_of(shape[0]);
    p = fpminimax(f, shape[1] - 1, formats, domain, relative, floating);
    polynomial(name, shape[0], doc, coefficients_of(p - left_out, shape[0]),
      dirtyinfnorm(p / f - 1, domain));
  };
};
