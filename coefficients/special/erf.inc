// The inverse error functions, point by point.

// The z at which erfc(z) = e^-w, by Newton's method on the logarithm, which is concave.
procedure inverse(w) {
  var z, step;
  z = value_of(sqrt(w));
  for step from 1 to 12 do
    z = value_of(z + (log(erfc(z)) + w) * erfc(z) * exp(z^2) * sqrt(pi) / 2);
  return z;
};

procedure inverse_ratio(w) {
  var a;
  a = value_of(sqrt(1 - exp(-w)));
  return inverse(value_of(-log(1 - a))) / a;
};
