"""The inner loops, in C. `kernels.c` includes the other C files, and only `calls` calls the library."""
