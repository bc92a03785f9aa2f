llvm_major:
  - "22"
