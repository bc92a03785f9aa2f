// The Bessel functions, point by point.

// With the terms c(k) = (z/4)^k / (k! (k + n)!) and the harmonic numbers H, the sums of c(k) and
// of c(k) (H(k) + H(k + n)) / 2, for an order n of 0 or 1.
procedure power_series(n, z) {
  var term, harmonic, plain, weighted, k;
  term = 1;
  harmonic = n / 2;
  plain = 1;
  weighted = harmonic;
  for k from 1 to 60 + 3 * ceil(sqrt(abs(z))) do {
    term = value_of(term * z / (4 * k * (k + n)));
    harmonic = value_of(harmonic + (1 / k + 1 / (k + n)) / 2);
    plain = value_of(plain + term);
    weighted = value_of(weighted + term * harmonic);
  };
  return [|plain, weighted|];
};

// Euler's constant, from K0(200) being below e^-400 of I0(200).
sums = power_series(0, 200^2);
euler = value_of(sums[1] / sums[0] - log(100));

// J(a) / a^n, and what is left of pi/2 Y(a) / a^n without its logarithm and its pole; z = a^2.
procedure regular_parts(n, z) {
  var sums;
  sums = power_series(n, -z);
  return [|sums[0] / 2^n, ((euler - log(2)) * sums[0] - sums[1]) / 2^n|];
};

// The sums of the terms 4 m, 4 m + 1, 4 m + 2 and 4 m + 3 of Hankel's series, good to e^-120 for
// t < 1/60.
procedure hankel_series(n, t) {
  var term, sums, k;
  term = 1;
  sums = [|0, 0, 0, 0|];
  for k from 0 to 119 do {
    sums[k - 4 * floor(k / 4)] = value_of(sums[k - 4 * floor(k / 4)] + term);
    term = value_of(term * t * (4 * n^2 - (2 * k + 1)^2) / (8 * (k + 1)));
  };
  return sums;
};

// The real and imaginary parts of (J + iY)(a) sqrt(pi a / 2) e^(-i (a - n pi/2 - pi/4)), a = 1 / t.
procedure hankel(n, t) {
  var a, sums, j, y, angle, parts;
  if t < 1/60 then {
    sums = hankel_series(n, t);
    parts = [|sums[0] - sums[2], sums[1] - sums[3]|];
  } else {
    a = value_of(1 / t);
    sums = regular_parts(n, a^2);
    j = value_of(sqrt(pi * a / 2) * a^n * sums[0]);
    y = value_of(sqrt(2 * a / pi) * (a^n * (log(a) * sums[0] + sums[1]) - n * t));
    angle = value_of(a - n * pi / 2 - pi / 4);
    parts = [|j * cos(angle) + y * sin(angle), y * cos(angle) - j * sin(angle)|];
  };
  return parts;
};
