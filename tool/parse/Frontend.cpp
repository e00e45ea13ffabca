#include "tool/parse/Frontend.h"
#include "base/Wording.h"
#include "engine/BuildTools.h"
#include "tool/base/WholeFile.h"
#include "tool/parse/DoubleByteText.h"
#include "tool/parse/ErrorCollector.h"
#include "tool/parse/FactsAction.h"
#include "tool/parse/GeneratedCode.h"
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
                     ErrorCollector &Errors, raw_fd_stream *PreambleFile,
                     ParseResult &Result)
      : Job(Job), Recorder(Recorder), Errors(Errors),
        PreambleFile(PreambleFile), Result(Result) {}

  std::unique_ptr<FrontendAction> create() override {
    return makeFactsAction(Job, Recorder, PreambleFile, Result);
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
    Preprocessor.AllowPCHWithCompilerErrors = true;
    Preprocessor.ImplicitPCHInclude = Job.preambleToRead().str();
    if (Job.MainText && !Frontend.Inputs.empty())
      Preprocessor.addRemappedFile(
          Frontend.Inputs.front().getFile(),
          MemoryBuffer::getMemBufferCopy(*Job.MainText).release());
  }

  const ParseJob &Job;
  DependencyRecorder &Recorder;
  ErrorCollector &Errors;
  raw_fd_stream *PreambleFile;
  ParseResult &Result;
};

/// Calls \p Parse once, with the file that is to become \p Path if there can be
/// one. If that cannot be written, \p Result is not reusable after all.
void parseAndSave(function_ref<void(raw_fd_stream *)> Parse, StringRef Path,
                  ParseResult &Result) {
  bool HasParsed = false;
  Error Failure = streamWholeFile(Path, [&](raw_fd_stream &File) {
    Parse(&File);
    HasParsed = true;
    return Result.IsReusable ? Error::success()
                             : makeError("it is not reusable");
  });
  if (!HasParsed)
    Parse(nullptr);
  if (errorToBool(std::move(Failure)) && Result.IsReusable) {
    Result.IsUnsaved = true;
    Result.IsReusable = false;
  }
}

ParseResult parseWith(const ParseJob &Job, const Disk &Files,
                      const TextFilter &FilterGenerated) {
  ParseResult Result;
  std::vector<std::string> Words = Job.Words;
  const CodePage Encoding = takeCodePage(Words);
  const Disk Edited = Files.with(Job.EditedTexts);
  const auto Recorder = makeIntrusiveRefCnt<DependencyRecorder>(
      Edited, Job.preambleToRead().str(),
      [&](StringRef Path, StringRef Text) -> std::optional<std::string> {
        if (FilterGenerated && Path.ends_with(engine::GeneratedSourceSuffix))
          return FilterGenerated(Path, Text);
        if (Encoding == CodePage::Harmless)
          return std::nullopt;
        std::string Safe = Text.str();
        hideFalseBackslashes({Safe.data(), Safe.size()}, Encoding);
        return Safe;
      });
  ErrorCollector Errors(Result);
  auto Parse = [&](raw_fd_stream *PreambleFile) {
    FactsActionFactory Factory(Job, *Recorder, Errors, PreambleFile, Result);
    runDriver(Words, Job.Directory, Recorder, Factory, Errors);
  };
  if (Job.WritesPreamble)
    parseAndSave(Parse, Job.PreambleFile, Result);
  else
    Parse(nullptr);
  Result.Inputs = Recorder->finish();
  // The readers open descriptors too, to tell which modules are the editor's.
  for (const Dependencies::File &Input : Result.Inputs.Files)
    if (!is_contained({StringRef(engine::ProjectExtension),
                       StringRef(engine::PluginExtension)},
                      sys::path::extension(Input.Path)))
      Result.Texts.push_back({Input.RealPathHash, Input.ContentHash});
  return Result;
}

/// Whether \p Error is about a name that is undeclared, and is in \p Code.
bool missesNameIn(StringRef Code, const ParseError &Error) {
  const auto [Start, Rest] = StringRef(Error.Message).split('\'');
  return (Start == "use of undeclared identifier " ||
          Start == "unknown type name ") &&
         Code.contains(Rest.split('\'').first);
}

} // namespace

ParseResult parseHere(const ParseJob &Job, const Disk &Files) {
  ParseResult Result;
  if (!Files.isFolder(Job.Directory)) {
    Result.Failure = "its directory '" + Job.Directory + "' does not exist";
    return Result;
  }
  std::string UnreadCode;
  Result = parseWith(Job, Files, [&](StringRef, StringRef Text) {
    UnreadCode += Text;
    return keepOnlyIncludes(Text, Job.MacroName);
  });
  // Now and then a source leans on what its generated neighbour declares.
  if (any_of(Result.Errors, [&](const ParseError &Error) {
        return missesNameIn(UnreadCode, Error);
      }))
    if (ParseResult Whole = parseWith(Job, Files, nullptr);
        Whole.Errors.size() < Result.Errors.size())
      return Whole;
  return Result;
}

} // namespace bindcheck::tool
