#include "tool/parse/Frontend.h"
#include "tool/parse/ErrorCollector.h"
#include "tool/parse/FactsAction.h"
#include "tool/project/ClangDriver.h"
#include "clang/Basic/TargetOptions.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Tooling/Tooling.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {
namespace {

class FactsActionFactory : public tooling::FrontendActionFactory {
public:
  FactsActionFactory(const ParseJob &Job, DependencyRecorder &Recorder,
                     ErrorCollector &Errors, ParseResult &Result)
      : Job(Job), Recorder(Recorder), Errors(Errors), Result(Result) {}

  std::unique_ptr<FrontendAction> create() override {
    return makeFactsAction(Job, Recorder, Result);
  }

  bool runInvocation(std::shared_ptr<CompilerInvocation> Invocation,
                     FileManager *Files,
                     std::shared_ptr<PCHContainerOperations> Containers,
                     DiagnosticConsumer *Consumer) override {
    adjust(*Invocation);
    const bool HasRun = FrontendActionFactory::runInvocation(
        Invocation, Files, Containers, Consumer);
    if (!Errors.takeTargetRefusal())
      return HasRun;
    // Another compiler may know a processor that this Clang does not.
    clang::TargetOptions &Target = Invocation->getTargetOpts();
    Target.CPU.clear();
    Target.ABI.clear();
    return FrontendActionFactory::runInvocation(Invocation, Files, Containers,
                                                Consumer);
  }

private:
  void adjust(CompilerInvocation &Invocation) const {
    DiagnosticOptions &Diagnostics = Invocation.getDiagnosticOpts();
    Diagnostics.Warnings.clear();
    Diagnostics.IgnoreWarnings = true;
    Diagnostics.PedanticErrors = false;
    Diagnostics.ErrorLimit = 0;
    Diagnostics.DiagnosticLogFile.clear();
    Diagnostics.DiagnosticSerializationFile.clear();
    Invocation.getDependencyOutputOpts() = DependencyOutputOptions();

    FrontendOptions &Frontend = Invocation.getFrontendOpts();
    Frontend.DisableFree = true;
    Frontend.StatsFile.clear();

    PreprocessorOptions &Preprocessor = Invocation.getPreprocessorOpts();
    Preprocessor.WriteCommentListToPCH = false;
    for (const std::string &Path : Job.LeftOutSources)
      Preprocessor.addRemappedFile(Path,
                                   MemoryBuffer::getMemBuffer("").release());
    if (!Job.PreambleText)
      Preprocessor.ImplicitPCHInclude = Job.PreambleFile;
    else if (!Frontend.Inputs.empty())
      Preprocessor.addRemappedFile(
          Frontend.Inputs.front().getFile(),
          MemoryBuffer::getMemBufferCopy(*Job.PreambleText).release());
  }

  const ParseJob &Job;
  DependencyRecorder &Recorder;
  ErrorCollector &Errors;
  ParseResult &Result;
};

} // namespace

ParseResult parseHere(const ParseJob &Job, const Disk &Files) {
  ParseResult Result;
  if (!Files.isFolder(Job.Directory)) {
    Result.Failure = "its directory '" + Job.Directory + "' does not exist";
    return Result;
  }
  std::vector<std::string> Words = Job.Words;
  const auto Recorder = makeIntrusiveRefCnt<DependencyRecorder>(
      Files, takeCodePage(Words), Job.PreambleFile);
  ErrorCollector Errors(Result);
  FactsActionFactory Factory(Job, *Recorder, Errors, Result);
  runDriver(std::move(Words), Job.Directory, Recorder, Factory, Errors);
  Result.Inputs = Recorder->finish();
  for (const Dependencies::File &Input : Result.Inputs.Files)
    Result.Texts.push_back({Input.RealPathHash, Input.ContentHash});
  return Result;
}

} // namespace bindcheck::tool
