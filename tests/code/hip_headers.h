/* HIP 5.2's headers, with what they need in order to compile under clang 22. */
#include <hip/hip_runtime.h>

#define __llvm_amdgcn_rcp_f16 __builtin_amdgcn_rcph
#define __llvm_amdgcn_rcp_2f16(pair) __halves2half2(hrcp((pair).x), hrcp((pair).y))
#include <hip/hip_fp16.h>
