/* The binary digits of 2 / pi. Made by coefficients/trig.sollya. */
T_bits FN(dvm_i32 index) {
  T_bits word = 0;
  word = index == 0 ? 0xa2f9836e4e441529U : word;
  word = index == 1 ? 0xfc2757d1f534ddc0U : word;
  word = index == 2 ? 0xdb6295993c439041U : word;
  word = index == 3 ? 0xfe5163abdebbc561U : word;
  word = index == 4 ? 0xb7246e3a424dd2e0U : word;
  word = index == 5 ? 0x06492eea09d1921cU : word;
  word = index == 6 ? 0xfe1deb1cb129a73eU : word;
  word = index == 7 ? 0xe88235f52ebb4484U : word;
  word = index == 8 ? 0xe99c7026b45f7e41U : word;
  word = index == 9 ? 0x3991d639835339f4U : word;
  word = index == 10 ? 0x9c845f8bbdf9283bU : word;
  word = index == 11 ? 0x1ff897ffde05980fU : word;
  word = index == 12 ? 0xef2f118b5a0a6d1fU : word;
  word = index == 13 ? 0x6d367ecf27cb09b7U : word;
  word = index == 14 ? 0x4f463f669e5fea2dU : word;
  word = index == 15 ? 0x7527bac7ebe5f17bU : word;
  word = index == 16 ? 0x3d0739f78a5292eaU : word;
  word = index == 17 ? 0x6bfb5fb11f8d5d08U : word;
  word = index == 18 ? 0x56033046fc7b6babU : word;
  return word;
}
