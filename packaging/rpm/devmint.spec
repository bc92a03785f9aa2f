# Another clang: rpmbuild --define 'clang clang-19'
%{!?clang:%global clang clang}
# The fallback lets the spec be parsed before its build requirements are installed.
%global llvm_major %((%{clang} -dumpversion 2>/dev/null || echo 0) | cut -d. -f1)
%{!?__python3:%global __python3 /usr/bin/python3}
%global cross %([ %{_target_cpu} = "$(uname -m)" ] || echo %{_target_cpu}-linux-gnu)
%global tools CLANG=%{clang} DROPIN_CLANG=%{clang} PYTHON=%{__python3} HOST_TRIPLE=%{cross}
%global places DESTDIR=%{buildroot} PREFIX=%{_prefix} INCLUDEDIR=%{_includedir} LIBDIR=%{_libdir} DATADIR=%{_datadir}
# Nothing here is an ELF file.
%global debug_package %{nil}

Name:           devmint
Version:        0.2.0
Release:        1%{?dist}
Summary:        GPU device library in C
License:        MIT
Source0:        %{name}-%{version}.tar.gz

BuildRequires:  clang >= 19
BuildRequires:  ninja-build
BuildRequires:  python3 >= 3.11
BuildRequires:  python3-jinja2
BuildRequires:  python3-pip
BuildRequires:  python3-setuptools >= 66
BuildRequires:  python3-wheel
Requires:       python3-jinja2

%description
devmint offers the device functions of CUDA and HIP, with one meaning on SPIR-V,
AMD and NVIDIA GPUs and on the host. This package holds its generator and manual.

%package devel
Summary:        Headers of the devmint GPU device library

%description devel
The headers of devmint, which work by themselves, its API table, and the files
for CMake and pkg-config.

%package bitcode-llvm%{llvm_major}
Summary:        The devmint GPU device library as bitcode for LLVM %{llvm_major}
Requires:       %{name}-devel%{?_isa} = %{version}-%{release}

%description bitcode-llvm%{llvm_major}
devmint as bitcode that LLVM %{llvm_major} and later can read.

%package dropin
Summary:        Replacements for libdevice and ocml from devmint

%description dropin
Bitcode that a compiler can link in place of libdevice, ocml or chipStar's
functions. LLVM %{llvm_major} and later can read it.

%prep
%autosetup

%build
%{tools} ninja -v %{?_smp_mflags}

%install
%{tools} %{places} ninja -v install install-manual
%{__python3} -m pip install --no-deps --no-build-isolation --ignore-installed --root %{buildroot} .

%check
%{tools} %{places} ninja -v check-install

%files
%license LICENSE
%{_bindir}/devmint
%{_prefix}/lib/python3*/*-packages/devmint*/
%{_datadir}/doc/devmint/
%{_mandir}/man1/devmint.1*

%files devel
%license LICENSE
%{_includedir}/devmint/
%{_datadir}/devmint/
%dir %{_libdir}/cmake
%{_libdir}/cmake/devmint/
%{_libdir}/pkgconfig/devmint.pc
%{_libdir}/pkgconfig/devmint-clang.pc

%files bitcode-llvm%{llvm_major}
%dir %{_libdir}/devmint
%{_libdir}/devmint/llvm-%{llvm_major}/
%{_libdir}/pkgconfig/devmint-llvm-%{llvm_major}.pc

%files dropin
%license LICENSE
%dir %{_libdir}/devmint
%{_libdir}/devmint/dropin/

%changelog
* Sat Jan 02 2027 The devmint authors <devmint@example.org> - 0.2.0-1
- Package devmint 0.2.0.

* Fri Dec 25 2026 The devmint authors <devmint@example.org> - 0.1.0-1
- Package devmint 0.1.0.
