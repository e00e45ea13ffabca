// Does what other programs on Windows do to bindcheck's files:
//
//   meddle lock FILE   keeps the file open as an editor does, until input ends
//   meddle map FILE    keeps it mapped as another bindcheck does, likewise

#include <cstdio>
#include <string>
#include <windows.h>

static int hold(const char *Path, bool Maps) {
  const DWORD Sharing =
      FILE_SHARE_READ | (Maps ? FILE_SHARE_WRITE | FILE_SHARE_DELETE : 0);
  const HANDLE File = CreateFileA(Path, GENERIC_READ, Sharing, nullptr,
                                  OPEN_EXISTING, 0, nullptr);
  if (File == INVALID_HANDLE_VALUE)
    return 1;
  if (Maps && !MapViewOfFile(CreateFileMappingA(File, nullptr, PAGE_READONLY, 0,
                                                0, nullptr),
                             FILE_MAP_READ, 0, 0, 0))
    return 1;
  std::puts("held");
  std::fflush(stdout);
  std::getchar();
  return 0;
}

int main(int Argc, char **Argv) {
  return Argc == 3 ? hold(Argv[2], std::string(Argv[1]) == "map") : 2;
}
