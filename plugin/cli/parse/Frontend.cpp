#include "Frontend.h"
#include "Paths.h"
#include "support/FactStorage.h"
#include "read/clang/Compat.h"
#include "read/Reader.h"
#include "clang/Sema/SemaConsumer.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "clang/Driver/ToolChain.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Serialization/ASTReader.h"
#include "clang/Tooling/Tooling.h"
#include <set>

using namespace clang;
using namespace llvm;

namespace bindcheck::cli {
namespace {

/// Whether the driver objects to a flag, which it then goes without.
bool isAboutFlag(unsigned Id) {
  constexpr unsigned Ids[] = {
      diag::err_drv_unknown_argument,
      diag::err_drv_unknown_argument_with_suggestion,
      diag::warn_drv_unknown_argument_clang_cl,
      diag::warn_drv_unknown_argument_clang_cl_with_suggestion,
      diag::err_drv_unsupported_opt,
      diag::err_drv_unsupported_opt_with_suggestion,
      diag::err_drv_unsupported_opt_for_target,
      diag::err_drv_unsupported_option_argument,
      diag::err_drv_clang_unsupported,
      diag::err_drv_invalid_value,
      diag::err_drv_invalid_int_value,
      diag::err_drv_argument_not_allowed_with,
      diag::err_drv_argument_only_allowed_with};
  return is_contained(Ids, Id);
}

/// Keeps each error with its notes, and drops the warnings.
class ErrorCollector : public DiagnosticConsumer {
public:
  explicit ErrorCollector(ParseResult &Result)
      : Result(Result), Stream(Text),
        Printer(Stream,
                compat::printerOptions(
                    Scratch.get().getDiagnostics().getDiagnosticOptions())) {}

  void BeginSourceFile(const LangOptions &Language,
                       const Preprocessor *PP) override {
    Printer.BeginSourceFile(Language, PP);
  }
  void EndSourceFile() override { Printer.EndSourceFile(); }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level != DiagnosticsEngine::Note) {
      SmallString<128> Message;
      Info.FormatDiagnostic(Message);
      const bool IsFlag = isAboutFlag(Info.getID());
      IsInError = Level >= DiagnosticsEngine::Error && !IsFlag;
      if (IsFlag)
        Result.IgnoredFlags.emplace_back(Message.str().split(';').first);
      if (IsInError)
        Result.Errors.push_back(
            {std::string(Message), "", Level == DiagnosticsEngine::Fatal});
    }
    if (!IsInError)
      return;
    Printer.HandleDiagnostic(Level, Info);
    Result.Errors.back().Text += std::exchange(Text, {});
  }

private:
  ParseResult &Result;
  /// It owns a set of default options.
  SourceManagerForFile Scratch{"scratch", ""};
  std::string Text;
  raw_string_ostream Stream;
  TextDiagnosticPrinter Printer;
  bool IsInError = false;
};

struct ParseTask {
  const ParseRequest &Request;
  DependencyRecorder &Recorder;
  ParseResult &Result;
};

class FactsConsumer : public SemaConsumer {
public:
  FactsConsumer(Preprocessor &PP, ParseTask Job)
      : SM(PP.getSourceManager()), Job(Job),
        Facts(PP, Job.Request.Opts.restore()) {
    for (const std::string &Path : Job.Request.PlainHeaders)
      if (sys::fs::UniqueID Id; !sys::fs::getUniqueID(Path, Id))
        PlainHeaders.insert(Id);
  }

  bool shouldSkipFunctionBody(Decl *Function) override {
    const FileID File =
        SM.getFileID(SM.getExpansionLoc(Function->getLocation()));
    auto [Entry, IsNew] = IsPlain.try_emplace(File);
    if (IsNew)
      Entry->second = isPlain(File);
    return Entry->second;
  }

  void InitializeSema(Sema &S) override { Semantics = &S; }

  void HandleTranslationUnit(ASTContext &AST) override {
    Job.Result.Facts = storeFacts(Facts.read(*Semantics, AST));
    Job.Result.NeedsSkippedBodies = Facts.needsSkippedBodies();
    for (unsigned Index = 0; Index < SM.local_sloc_entry_size(); ++Index)
      if (const SrcMgr::SLocEntry &Entry = SM.getLocalSLocEntry(Index);
          Entry.isFile())
        if (auto File = Entry.getFile().getContentCache().OrigEntry)
          Job.Recorder.markEntered(File->getUniqueID());
  }

private:
  /// A file that the scan did not meet is plain only if it is a standard one.
  bool isPlain(FileID Id) const {
    const OptionalFileEntryRef File = SM.getFileEntryRefForID(Id);
    if (!File || Id == SM.getMainFileID())
      return false;
    if (PlainHeaders.count(File->getUniqueID()) != 0)
      return true;
    const std::string Path =
        absolutePath(Job.Request.Directory, File->getName());
    return SM.isInSystemHeader(SM.getLocForStartOfFile(Id)) &&
           any_of(Job.Request.StandardDirectories, [&](StringRef Directory) {
             return isWithin(Directory, Path);
           });
  }

  SourceManager &SM;
  ParseTask Job;
  Reader Facts;
  Sema *Semantics = nullptr;
  std::set<sys::fs::UniqueID> PlainHeaders;
  DenseMap<FileID, bool> IsPlain;
};

class FactsAction : public ASTFrontendAction {
public:
  explicit FactsAction(ParseTask Job) : Job(Job) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return std::make_unique<FactsConsumer>(Compiler.getPreprocessor(), Job);
  }

private:
  ParseTask Job;
};

class FactsActionFactory : public tooling::FrontendActionFactory {
public:
  explicit FactsActionFactory(ParseTask Job) : Job(Job) {}

  std::unique_ptr<FrontendAction> create() override {
    return std::make_unique<FactsAction>(Job);
  }

  bool runInvocation(std::shared_ptr<CompilerInvocation> Invocation,
                     FileManager *Files,
                     std::shared_ptr<PCHContainerOperations> Containers,
                     DiagnosticConsumer *Consumer) override {
    // Some warnings are errors by default, which the project's compiler may not
    // even know. Only -Wno-everything turns those off.
    DiagnosticOptions &Diagnostics = Invocation->getDiagnosticOpts();
    Diagnostics.Warnings = {"no-everything"};
    Diagnostics.IgnoreWarnings = true;
    Diagnostics.PedanticErrors = false;
    Diagnostics.ErrorLimit = 0;
    Diagnostics.DiagnosticLogFile.clear();
    Diagnostics.DiagnosticSerializationFile.clear();
    Invocation->getDependencyOutputOpts() = DependencyOutputOptions();

    FrontendOptions &Frontend = Invocation->getFrontendOpts();
    Frontend.SkipFunctionBodies = Job.Request.SkipsBodies;
    Frontend.DisableFree = true;
    Frontend.StatsFile.clear();
    // What the driver looked at shows in the command that it made.
    Job.Recorder.restart();
    return FrontendActionFactory::runInvocation(
        std::move(Invocation), Files, std::move(Containers), Consumer);
  }

private:
  ParseTask Job;
};

class SearchPathAction : public tooling::ToolAction {
public:
  SearchPathAction(StringRef Directory, Toolchain &Compiler)
      : Directory(Directory), Compiler(Compiler) {}

  bool runInvocation(std::shared_ptr<CompilerInvocation> Invocation,
                     FileManager *, std::shared_ptr<PCHContainerOperations>,
                     DiagnosticConsumer *) override {
    for (const HeaderSearchOptions::Entry &Entry :
         Invocation->getHeaderSearchOpts().UserEntries)
      (Entry.Group == frontend::Angled ? Compiler.UserDirectories
                                       : Compiler.StandardDirectories)
          .push_back(absolutePath(Directory, Entry.Path));
    return true;
  }

private:
  StringRef Directory;
  Toolchain &Compiler;
};

void runDriver(std::vector<std::string> Words, StringRef Directory,
               IntrusiveRefCntPtr<vfs::FileSystem> Disk,
               tooling::ToolAction &Action, DiagnosticConsumer &Consumer) {
  // With a working directory set, the driver does not take the value of an
  // option that it does not know for an input that is missing.
  FileSystemOptions Place;
  Place.WorkingDir = Directory.str();
  const auto Files = makeIntrusiveRefCnt<FileManager>(Place, std::move(Disk));
  tooling::ToolInvocation Invocation(
      std::move(Words), &Action, Files.get(),
      std::make_shared<PCHContainerOperations>());
  Invocation.setDiagnosticConsumer(&Consumer);
  Invocation.run();
}

} // namespace

ParseResult parse(const ParseRequest &Request) {
  ParseResult Result;
  const auto Recorder =
      makeIntrusiveRefCnt<DependencyRecorder>(Request.Directory);
  ErrorCollector Errors(Result);
  FactsActionFactory Factory({Request, *Recorder, Result});
  runDriver(Request.Words, Request.Directory, Recorder, Factory, Errors);
  Result.Inputs = Recorder->finish();
  return Result;
}

void findDefaultDirectories(const Flags &Command, Toolchain &Compiler) {
  std::vector<std::string> Words = Compiler.Words;
  Words.insert(Words.end(), {"-fsyntax-only", "probe.cpp"});
  IntrusiveRefCntPtr<vfs::FileSystem> Disk(
      vfs::createPhysicalFileSystem().release());
  if (Disk->setCurrentWorkingDirectory(Command.Directory))
    Disk = vfs::getRealFileSystem();
  SearchPathAction Action(Command.Directory, Compiler);
  IgnoringDiagConsumer Ignore;
  runDriver(std::move(Words), Command.Directory, Disk, Action, Ignore);
}

std::string targetInProgramName(StringRef Name) {
  const std::string Prefix =
      clang::driver::ToolChain::getTargetAndModeFromProgramName(Name)
          .TargetPrefix;
  return Triple(Prefix).getArch() == Triple::UnknownArch ? "" : Prefix;
}

std::string originalSourceOfPch(StringRef Path) {
  SourceManagerForFile Scratch("scratch", "");
  DiagnosticsEngine &Diagnostics = Scratch.get().getDiagnostics();
  Diagnostics.setClient(new IgnoringDiagConsumer);
  const auto Files = makeIntrusiveRefCnt<FileManager>(FileSystemOptions());
  return ASTReader::getOriginalSourceFile(Path.str(), *Files,
                                          RawPCHContainerReader(), Diagnostics);
}

} // namespace bindcheck::cli
