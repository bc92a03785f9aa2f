/* HIP's object is the address of a descriptor of the image. A texture's sampler is 48 bytes on. */
typedef dvm_u32 dvm_impl_amd_image __attribute__((vector_size(32), aligned(16)));
typedef dvm_u32 dvm_impl_amd_words __attribute__((vector_size(16)));
typedef dvm_f32 dvm_impl_amd_texel __attribute__((vector_size(16)));
/* NOLINTNEXTLINE(performance-no-int-to-ptr) */
#define DVM_AMD_DESCRIPTOR(Type, at) (*(const __attribute__((opencl_constant)) Type *)(at))
#define DVM_AMD_IMAGE(object) DVM_AMD_DESCRIPTOR(dvm_impl_amd_image, object)

/* Without filtering, bit 27 makes the chip cut a coordinate off, as NVIDIA's does, and not round
 * it. */
DVM_INLINE dvm_impl_amd_words dvm_impl_amd_sampler(dvm_u64 texture) {
  dvm_impl_amd_words sampler = DVM_AMD_DESCRIPTOR(dvm_impl_amd_words, texture + 48);
  sampler[0] |= (~sampler[2] >> 20 & 1) << 27;
  return sampler;
}

/* clang has builtins for few of these intrinsics, so they are declared by their names. */
#if __clang_major__ >= 20
#define DVM_AMD_ON_IMAGE(name) __asm__("llvm.amdgcn.image." name ".v8i32")
#define DVM_AMD_SAMPLING(name) __asm__("llvm.amdgcn.image." name ".v8i32.v4i32")
#else
#define DVM_AMD_ON_IMAGE(name) __asm__("llvm.amdgcn.image." name)
#define DVM_AMD_SAMPLING(name) DVM_AMD_ON_IMAGE(name)
#endif
#define DVM_AMD_SAMPLER_TYPES dvm_impl_amd_image, dvm_impl_amd_words, dvm_bool, int, int
#define DVM_AMD_SAMPLER(texture) DVM_AMD_IMAGE(texture), dvm_impl_amd_sampler(texture), 0, 0, 0

#define DVM_AMD_FIRST(count, ...) DVM_AMD_FIRST_##count(__VA_ARGS__)
#define DVM_AMD_FIRST_1(x, y, z) x
#define DVM_AMD_FIRST_2(x, y, z) x, y
#define DVM_AMD_FIRST_3(x, y, z) x, y, z
#define DVM_AMD_TYPES(count, Type) DVM_AMD_FIRST(count, Type, Type, Type)
#define DVM_AMD_AXES(count, vector) DVM_AMD_FIRST(count, (vector).x, (vector).y, (vector).z)

/* These end a function that the chip cannot run, with an error if any code calls it. */
#if DVM_FEATURE_AMD_WITHOUT_IMAGES
DVM_EXPORTED __attribute__((
    error("textures and surfaces, tex1Dfetch aside, are unsupported on amdgcn for this processor: "
          "it has no image instructions"))) void dvm_impl_amd_lacks_images(void);
#define DVM_AMD_NEEDS_IMAGES() (dvm_impl_amd_lacks_images(), __builtin_trap())
#else
#define DVM_AMD_NEEDS_IMAGES() (void)0
#endif
#if DVM_FEATURE_AMD_WITHOUT_MIPMAPS
DVM_EXPORTED __attribute__((
    error("levels, gradients and gathers of textures are unsupported on amdgcn for gfx90a: it "
          "lacks those instructions"))) void dvm_impl_amd_lacks_mipmaps(void);
#define DVM_AMD_NEEDS_MIPMAPS() (dvm_impl_amd_lacks_mipmaps(), __builtin_trap())
#else
#define DVM_AMD_NEEDS_MIPMAPS() DVM_AMD_NEEDS_IMAGES()
#endif
