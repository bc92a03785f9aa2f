// The gamma function, point by point.

// Euler's integral by parts, cut off where less than e^-200 of it remains.
procedure log_gamma(a) {
  var cut, term, sum, k;
  cut = ceil(2 * a) + 300;
  term = value_of(1 / a);
  sum = term;
  for k from 1 to 3 * cut do {
    term = value_of(term * cut / (a + k));
    sum = value_of(sum + term);
  };
  return a * log(cut) - cut + log(sum);
};

procedure stirling_rest(z) {
  var a;
  a = value_of(1 / sqrt(z));
  return a * (log_gamma(a) - (a - 1/2) * log(a) + a - log(2 * pi) / 2);
};
