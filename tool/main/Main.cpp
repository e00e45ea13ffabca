#include "tool/Command.h"
#include "tool/parse/Worker.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Signals.h"

using namespace bindcheck::tool;

int main(int Argc, const char **Argv) {
  const llvm::InitLLVM Initializer(Argc, Argv,
                                   /*InstallPipeSignalExitHandler=*/false);
  // Nobody would close a dialog on a build server.
  llvm::sys::DisableSystemDialogsOnCrash();
  if (Argc == 3 && Argv[1] == WorkerFlag)
    return runWorker(Argv[2]);
  return runCommand(llvm::ArrayRef(Argv, Argc));
}
