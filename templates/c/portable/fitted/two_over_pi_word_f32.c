/* The binary digits of 2 / pi. Made by coefficients/trig.sollya. */
T_bits FN(dvm_i32 index) {
  T_bits word = 0;
  word = index == 0 ? 0xa2f9836eU : word;
  word = index == 1 ? 0x4e441529U : word;
  word = index == 2 ? 0xfc2757d1U : word;
  word = index == 3 ? 0xf534ddc0U : word;
  word = index == 4 ? 0xdb629599U : word;
  word = index == 5 ? 0x3c439041U : word;
  word = index == 6 ? 0xfe5163abU : word;
  return word;
}
