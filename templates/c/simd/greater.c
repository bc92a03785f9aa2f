/* a + ~b carries exactly if a is greater, and half of it has the carry on top. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return dvm_hadd_U(a ^ P_flip, ~(b ^ P_flip));
}
