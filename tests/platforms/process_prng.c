/* The random bytes of Windows 10, which Rust's standard library takes, for a Wine that is too old to have them. */
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(void *bytes, ULONG size);

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T size) {
    return SystemFunction036(bytes, (ULONG)size);
}
