; What a compiler would emit: calls to the C API, whose types are LLVM's own.
declare double @dvm_atomic_max_f64(ptr, double)
declare float @dvm_add_ru_f32(float, float)
declare i32 @dvm_f32_to_i32_rz(float)
declare i32 @printf(ptr, ...)

@largest = internal global double -8.0
@format = private constant [12 x i8] c"%g %.9g %d\0A\00"

define i32 @main() {
  call double @dvm_atomic_max_f64(ptr @largest, double -3.0)
  %largest = load double, ptr @largest
  %up = call float @dvm_add_ru_f32(float 1.0, float 0x3C30000000000000) ; 1 + 2^-60
  %wide = fpext float %up to double
  %saturated = call i32 @dvm_f32_to_i32_rz(float 3.0e9)
  call i32 (ptr, ...) @printf(ptr @format, double %largest, double %wide, i32 %saturated)
  ret i32 0
}
