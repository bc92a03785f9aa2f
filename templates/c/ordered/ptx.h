#define DVM_PTX_AT_SCOPE(scope, opcode, rest, ...) \
  if (DVM_IS(scope, DVM_SCOPE_BLOCK)) { \
    __asm__ __volatile__(opcode ".cta." rest __VA_ARGS__ : "memory"); \
  } else if (DVM_IS(scope, DVM_SCOPE_DEVICE)) { \
    __asm__ __volatile__(opcode ".gpu." rest __VA_ARGS__ : "memory"); \
  } else \
    __asm__ __volatile__(opcode ".sys." rest __VA_ARGS__ : "memory")
