#include "tool/Command.h"
#include "tool/parse/Worker.h"
#include "llvm/Support/InitLLVM.h"

using namespace bindcheck::tool;

int main(int Argc, const char **Argv) {
  const llvm::InitLLVM Initializer(Argc, Argv,
                                   /*InstallPipeSignalExitHandler=*/false);
  if (Argc == 3 && Argv[1] == WorkerFlag)
    return runWorker(Argv[2]);
  return runCommand(llvm::ArrayRef(Argv, Argc));
}
