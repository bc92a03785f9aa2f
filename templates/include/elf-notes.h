/* ELF notes, by which launch.h learns how each file of a program was compiled. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_ELF_NOTES_H
#define DEVMINT_ELF_NOTES_H

#include "compiler.h"

#define DVM_NOTE_OF_ONE_THREAD 1 /* it has the grid's functions, but no DEVMINT_HOST_WARP */
#define DVM_NOTE_OF_KERNELS 2
#define DVM_NOTE_OF_LAUNCHER 3

#define DVM_NOTE(type, two_words) \
  ".pushsection .note.devmint, \"a\", %note\n.balign 4\n.long 8, 8, " DVM_QUOTE_VALUE( \
      type) "\n.asciz \"devmint\"\n" two_words "\n.popsection"

#endif
