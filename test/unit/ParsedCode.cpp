#include "ParsedCode.h"
#include "read/Reader.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Sema/SemaConsumer.h"
#include "clang/Tooling/Tooling.h"

using namespace clang;

namespace bindcheck {
namespace {

class Consumer : public SemaConsumer {
public:
  Consumer(Preprocessor &PP, const Options &Opts, MergedFacts &Result)
      : FileReader(PP, Opts), Result(Result) {}

  void InitializeSema(Sema &S) override { Semantics = &S; }
  void HandleTranslationUnit(ASTContext &AST) override {
    llvm::cantFail(Result.add(storeFacts(FileReader.read(*Semantics, AST))));
  }

private:
  Reader FileReader;
  MergedFacts &Result;
  Sema *Semantics = nullptr;
};

class Action : public ASTFrontendAction {
public:
  Action(const Options &Opts, MergedFacts &Result)
      : Opts(Opts), Result(Result) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Compiler.getDiagnostics().setClient(new IgnoringDiagConsumer);
    return std::make_unique<Consumer>(Compiler.getPreprocessor(), Opts, Result);
  }

private:
  const Options &Opts;
  MergedFacts &Result;
};

} // namespace

std::unique_ptr<MergedFacts> parseCode(StringRef Code, const Options &Opts,
                                       std::vector<std::string> Flags) {
  auto Result = std::make_unique<MergedFacts>();
  Flags.insert(Flags.end(), {"-std=c++17", "-w", "-ferror-limit=0",
                             "-fno-caret-diagnostics"});
  for (const char *Folder :
       {"include", "test/engine", "test/Inputs", "test/binds"})
    Flags.push_back(std::string("-I" SOURCE_ROOT "/") + Folder);
  tooling::runToolOnCodeWithArgs(std::make_unique<Action>(Opts, *Result), Code,
                                 Flags, "Example.cpp", CLANG_PROGRAM);
  return Result;
}

} // namespace bindcheck
