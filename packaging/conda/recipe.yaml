# For rattler-build, after `ninja dist-source`. variants.yaml sets llvm_major.
context:
  version: "0.2.0"

package:
  name: devmint
  version: ${{ version }}

source:
  path: ../../out/dist/devmint-${{ version }}.tar.gz

build:
  number: 0
  string: llvm${{ llvm_major }}_${{ hash }}_0
  skip: win
  # PREFIX is already set to where the files belong.
  script:
    - export CLANG="$BUILD_PREFIX/bin/clang-${{ llvm_major }}"
    - export DROPIN_CLANG="$CLANG"
    - if: build_platform != target_platform
      then: export HOST_TRIPLE="$CONDA_TOOLCHAIN_HOST"
    - PYTHON="$BUILD_PREFIX/bin/python" ninja install install-manual
    - PYTHON="$BUILD_PREFIX/bin/python" ninja check-install
    - $PYTHON -m pip install --no-deps --no-build-isolation .

requirements:
  build:
    - clang-${{ llvm_major }}
    - jinja2 >=3.0
    - ninja
    - python >=3.11
    - if: build_platform != target_platform
      then:
        - ${{ compiler("c") }}
        - cross-python_${{ target_platform }}
  host:
    - pip
    - python >=3.11
    - setuptools >=66
  run:
    - jinja2 >=3.0
    - python
  run_constraints:
    - clang >=${{ llvm_major }}

tests:
  - requirements:
      run:
        - clang-${{ llvm_major }}
        - pkg-config
    script:
      - printf '#include <devmint/devmint.h>\nint f(int a) { return dvm_min_i32(a, 3); }\n' > use.c
      - >-
        clang-${{ llvm_major }} --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2 -S use.c
        $(pkg-config --cflags devmint-llvm-${{ llvm_major }}) -Xclang -mlink-builtin-bitcode -Xclang
        "$(pkg-config --variable=bitcodedir devmint-llvm-${{ llvm_major }})/devmint-amdgcn.bc"
      - grep v_min_i32 use.s
      - devmint explain dvm_min_i32

about:
  summary: GPU device library in C for spirv64, amdgcn, nvptx and host
  license: MIT
  license_file: LICENSE
