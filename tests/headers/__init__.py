"""Programs compile and link, alone and beside a vendor's headers."""
