#include "tool/parse/FactsAction.h"
#include "engine/Binder.h"
#include "read/Reader.h"
#include "read/clang/Compat.h"
#include "read/clang/TypeReader.h"
#include "support/FactStorage.h"
#include "tool/parse/BodySkipper.h"
#include "tool/parse/GeneratedCode.h"
#include "tool/parse/LoadedDeclarations.h"
#include "tool/parse/PreambleWriter.h"
#include "tool/parse/Standby.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {
namespace {

Options readOptionsOf(const ParseJob &Job) {
  Options Opts;
  Opts.Checks = Job.ChecksToRead;
  Opts.MacroName = Job.MacroName;
  Opts.DynamicSuffix = Job.DynamicSuffix;
  Opts.WrapperSuffix = Job.WrapperSuffix;
  return Opts;
}

/// Some warnings are errors by default, even under -w, and the project's
/// compiler may not know them. -Wno-everything would do, but then each
/// `#pragma clang diagnostic` copies a setting for every warning that there is.
void ignoreWarningsThatAreErrors(DiagnosticsEngine &Engine) {
  const DiagnosticIDs &Table = *Engine.getDiagnosticIDs();
  std::vector<diag::kind> Ids;
  DiagnosticIDs::getAllDiagnostics(diag::Flavor::WarningOrError, Ids);
  for (const diag::kind Id : Ids)
    if (compat::isWarningThatIsError(Table, Id))
      Engine.setSeverity(Id, diag::Severity::Ignored, SourceLocation());
}

class FactsConsumer : public SemaConsumer {
public:
  FactsConsumer(Preprocessor &PP, const ParseJob &Job, ASTWriter *Writer,
                ParseResult &Result)
      : PP(PP), Job(Job), Writer(Writer), Result(Result),
        FactReader(PP, readOptionsOf(Job)), Skipper(PP.getSourceManager()),
        Own(PP.getSourceManager()) {
    Before.FilesWithErrors = Job.PreambleFilesWithErrors;
    Before.HasBinds = Job.PreambleHasBinds;
  }

  void InitializeSema(Sema &S) override { Semantics = &S; }
  ASTMutationListener *GetASTMutationListener() override { return Writer; }
  ASTDeserializationListener *GetASTDeserializationListener() override {
    if (Writer || Job.OpenSource.empty())
      return Writer;
    return &Loaded;
  }

  bool shouldSkipFunctionBody(Decl *Declaration) override {
    const FunctionDecl *Function = Declaration->getAsFunction();
    return Function && Skipper.shouldSkip(*Function);
  }

  /// Clang has just put \p Function on its list of bodies to instantiate.
  void HandleCXXImplicitFunctionInstantiation(FunctionDecl *Function) override {
    if (!Job.SkipsBodies || !Skipper.shouldSkipInstance(*Function))
      return;
    Function->setHasSkippedBody();
    if (Function->getPrimaryTemplate() &&
        any_of(engine::ClassFunctions, [&](const auto &Known) {
          return Known.Name == identifierOf(Function);
        }))
      Registrations.push_back(Function);
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (const Decl *Declaration : Group) {
      noteInstance(*Declaration);
      if (const auto *Function = dyn_cast<FunctionDecl>(Declaration))
        CompletesPreamble |= Function->getFirstDecl()->isFromASTFile() &&
                             Function->isUsed() && Own.bodyOf(*Function);
    }
    return true;
  }
  /// It is in the preamble, and has been read with that.
  void HandleInterestingDecl(DeclGroupRef) override {}
  void HandleCXXStaticMemberVarInstantiation(VarDecl *Variable) override {
    noteInstance(*Variable);
  }

  void HandleTranslationUnit(ASTContext &AST) override {
    completeRegisteredTypes();
    const Facts &Model = FactReader.read(*Semantics, AST, Before);
    Result.Facts = storeFacts(Model);
    Result.HasBinds = !Model.Binds.empty() || !Model.Registrations.empty();
    Result.IsReusable =
        Job.WritesPreamble && isReusableAsPreamble(Model, PP, Job);
    // The preamble's calls were not followed into that body.
    Result.RefusedPreamble |=
        Job.SharesLeadingIncludes && CompletesPreamble && !Model.empty();
  }

private:
  /// The body of `ValueClass<TArray<float>>` takes the size of its type, and
  /// may be all that instantiates it.
  void completeRegisteredTypes() {
    for (const FunctionDecl *Function : std::exchange(Registrations, {}))
      for (const TemplateArgument &Argument :
           Function->getTemplateSpecializationArgs()->asArray())
        if (Argument.getKind() == TemplateArgument::Type)
          Semantics->isCompleteType(Function->getLocation(),
                                    Argument.getAsType());
  }

  /// The reader finds a template's instances through the template, which it
  /// does not meet if that is in the preamble. Nor does it meet those that the
  /// preamble declared, or those of a partial specialization.
  void noteInstance(const Decl &Declaration) {
    const Decl *Pattern = nullptr;
    if (const auto *Function = dyn_cast<FunctionDecl>(&Declaration))
      Pattern = Function->getTemplateInstantiationPattern();
    else if (const auto *Variable = dyn_cast<VarDecl>(&Declaration))
      Pattern = Variable->getTemplateInstantiationPattern();
    if (!Pattern)
      return;
    const auto *Partial = dyn_cast<ClassTemplatePartialSpecializationDecl>(
        Pattern->getDeclContext());
    if (Pattern->isFromASTFile() || Declaration.isFromASTFile() ||
        (Partial && Partial->getSpecializedTemplate()->isFromASTFile()))
      Before.Definitions.insert(&Declaration);
  }

  Preprocessor &PP;
  const ParseJob &Job;
  ASTWriter *Writer;
  ParseResult &Result;
  LoadedDeclarations Loaded{Result.LoadedDeclarations};
  Reader FactReader;
  PreambleContents Before;
  BodySkipper Skipper;
  OwnCode Own;
  /// The unit has the body of a function that its preamble may call.
  bool CompletesPreamble = false;
  /// The instances of ValueClass<T> and the like, whose bodies are skipped.
  std::vector<const FunctionDecl *> Registrations;
  Sema *Semantics = nullptr;
};

class FactsAction : public ASTFrontendAction {
public:
  FactsAction(const ParseJob &Job, DependencyRecorder &Recorder,
              raw_fd_stream *PreambleFile, ParseResult &Result)
      : Job(Job), Recorder(Recorder), PreambleFile(PreambleFile),
        Result(Result) {}

  TranslationUnitKind getTranslationUnitKind() override {
    return Job.WritesPreamble ? TU_Prefix : TU_Complete;
  }

  bool BeginInvocation(CompilerInstance &Compiler) override {
    ignoreWarningsThatAreErrors(Compiler.getDiagnostics());
    Compiler.getDiagnostics().setFatalsAsError(Job.GoesOnAfterFatalErrors);
    Compiler.getFrontendOpts().SkipFunctionBodies = Job.SkipsBodies;
    if (Job.SharesLeadingIncludes) {
      Compiler.getLangOpts().PCHInstantiateTemplates = true;
      // ErrorCollector waits for this. Remarks are not silenced by -w.
      Compiler.getDiagnostics().setSuppressSystemWarnings(false);
      Compiler.getDiagnostics().setSeverity(diag::warn_pragma_pop_macro_no_push,
                                            diag::Severity::Remark, {});
    }
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    followMovedLines(Compiler.getPreprocessor());
    if (PreambleFile)
      Writer.emplace(Compiler, *PreambleFile);
    // Clang loads the preamble next, and looks at all the files in it. Those
    // are the preamble's dependencies, not this parse's.
    Result.RefusedPreamble = !Job.preambleToRead().empty();
    Recorder.setPaused(Result.RefusedPreamble);
    return std::make_unique<FactsConsumer>(
        Compiler.getPreprocessor(), Job, Writer ? &Writer->listener() : nullptr,
        Result);
  }

  void ExecuteAction() override {
    Result.RefusedPreamble = false;
    if (!Job.Late.Gate.empty())
      standBy(getCompilerInstance());
    Recorder.setPaused(false);
    ASTFrontendAction::ExecuteAction();
    if (!Writer)
      return;
    if (Result.IsReusable)
      Writer->write(Job.PreambleFile);
    Writer->stopListening();
  }

private:
  void standBy(CompilerInstance &Compiler) const {
    LoadedDeclarations::load(Job.DeclarationsToLoad, Compiler.getASTContext());
    // It is our own copy of the job's blanks, and nothing has read it yet.
    const SourceManager &SM = Compiler.getSourceManager();
    const StringRef Blanks = SM.getBufferData(SM.getMainFileID());
    awaitMainText(Job.Late, {const_cast<char *>(Blanks.data()), Blanks.size()});
  }

  const ParseJob &Job;
  DependencyRecorder &Recorder;
  raw_fd_stream *PreambleFile;
  ParseResult &Result;
  std::optional<PreambleWriter> Writer;
};

} // namespace

std::unique_ptr<FrontendAction> makeFactsAction(const ParseJob &Job,
                                                DependencyRecorder &Recorder,
                                                raw_fd_stream *PreambleFile,
                                                ParseResult &Result) {
  return std::make_unique<FactsAction>(Job, Recorder, PreambleFile, Result);
}

} // namespace bindcheck::tool
