cmake_minimum_required(VERSION 3.18)
project(consumer C)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(devmint REQUIRED ${FIND_ARGUMENTS})
file(WRITE "${CMAKE_BINARY_DIR}/found.txt"
     "major=${devmint_LLVM_MAJOR}\namdgcn=${devmint_BITCODE_amdgcn}\ndata=${devmint_DATA_DIR}\n")

add_executable(with_headers main.c)
target_link_libraries(with_headers PRIVATE devmint::devmint)

if(devmint_bitcode_FOUND)
  add_executable(with_bitcode main.c)
  target_link_libraries(with_bitcode PRIVATE devmint::bitcode-host)
endif()

add_executable(needs_libm math.c)
target_link_libraries(needs_libm PRIVATE devmint::math)
