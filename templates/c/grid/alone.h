/* A launch would run this file's kernels as thread 0 every time, so launch.h looks for the note. */
#include "{root}/elf-notes.h"
__asm__(DVM_NOTE(DVM_NOTE_OF_ONE_THREAD, ".long 0, 0"));
