#include "tool/parse/FactsAction.h"
#include "read/Reader.h"
#include "read/binds/BindCalls.h"
#include "read/clang/Compat.h"
#include "support/FactStorage.h"
#include "tool/parse/BodySkipper.h"
#include "tool/parse/PreambleWriter.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Parse/Parser.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"

using namespace clang;
using namespace llvm;

namespace bindcheck::tool {
namespace {

Options readOptionsOf(const ParseJob &Job) {
  Options Opts;
  // Every check's facts are read, so that the cache holds whichever are on.
  Opts.applyGlobs("*");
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
  FactsConsumer(Preprocessor &PP, const ParseJob &Job, ParseResult &Result)
      : PP(PP), Job(Job), Result(Result), FactReader(PP, readOptionsOf(Job)) {
    Before.BinderHeaders = Job.Preamble.BinderHeaders;
    Before.IsFollowed = !Job.SkipsBodies;
    // A function that binds through an alias leaves no facts until it is
    // called.
    Before.HasBinds = Job.Preamble.HasBinds ||
                      (Before.IsFollowed && !Before.BinderHeaders.empty());
  }

  /// To be called before the first token is read.
  void startParsing(const Parser &Running) {
    ActiveParser = &Running;
    if (Job.SkipsBodies)
      Skipper.emplace(PP, Job.Preamble.Unread);
  }
  void InitializeSema(Sema &S) override { Semantics = &S; }

  bool shouldSkipFunctionBody(Decl *Declaration) override {
    const FunctionDecl *Function = Declaration->getAsFunction();
    return Function &&
           Skipper->shouldSkip(*Function, ActiveParser->getCurToken());
  }

  /// Clang has just put \p Function on its list of bodies to instantiate.
  void HandleCXXImplicitFunctionInstantiation(FunctionDecl *Function) override {
    if (!Skipper)
      return;
    if (Skipper->shouldSkipInstance(*Function))
      Function->setHasSkippedBody();
    if (findNamed(engine::ClassFunctions, identifierOf(Function)))
      Registrations.push_back(Function);
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (const Decl *Declaration : Group) {
      noteInstance(*Declaration);
      if (Skipper)
        Skipper->noteTemplateVariables(*Declaration);
    }
    return true;
  }
  void HandleCXXStaticMemberVarInstantiation(VarDecl *Variable) override {
    noteInstance(*Variable);
  }

  void HandleTranslationUnit(ASTContext &AST) override {
    completeRegisteredTypes();
    const Facts &Model = FactReader.read(*Semantics, AST, Before);
    Result.Facts = storeFacts(Model);
    Result.NeedsSkippedBodies =
        Skipper && (FactReader.needsSkippedBodies() ||
                    Skipper->mayHaveHidden(FactReader.functionsWithBinds()));
    if (!Job.PreambleText || !canStandForItsText(Model, PP, *Job.PreambleText))
      return;
    Result.Preamble = notesOn(Model, PP.getSourceManager());
    if (!Skipper)
      return;
    Result.Preamble->Unread = Skipper->unreadCode();
    // Only a full parse follows calls into a preamble's plain headers.
    Result.NeedsSkippedBodies |= Skipper->bindsInPlainHeader() &&
                                 !Result.Preamble->BinderHeaders.empty();
  }

private:
  /// The body of `ValueClass<TArray<float>>` takes the size of its type, and
  /// may be all that instantiates it.
  void completeRegisteredTypes() {
    for (const FunctionDecl *Function : std::exchange(Registrations, {}))
      if (const TemplateArgumentList *Arguments =
              Function->getTemplateSpecializationArgs())
        for (const TemplateArgument &Argument : Arguments->asArray())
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
    if (Skipper)
      Skipper->noteInstanceOf(*Pattern);
    const auto *Partial = dyn_cast<ClassTemplatePartialSpecializationDecl>(
        Pattern->getDeclContext());
    if (Pattern->isFromASTFile() || Declaration.isFromASTFile() ||
        (Partial && Partial->getSpecializedTemplate()->isFromASTFile()))
      Before.Instances.insert(&Declaration);
  }

  Preprocessor &PP;
  const ParseJob &Job;
  ParseResult &Result;
  Reader FactReader;
  PreambleContents Before;
  std::optional<BodySkipper> Skipper;
  /// The instances of ValueClass<T> and the like, whose bodies are skipped.
  std::vector<const FunctionDecl *> Registrations;
  Sema *Semantics = nullptr;
  const Parser *ActiveParser = nullptr;
};

class FactsAction : public ASTFrontendAction {
public:
  FactsAction(const ParseJob &Job, DependencyRecorder &Recorder,
              ParseResult &Result)
      : Job(Job), Recorder(Recorder), Result(Result) {}

  TranslationUnitKind getTranslationUnitKind() override {
    return Job.PreambleText ? TU_Prefix : TU_Complete;
  }

  bool BeginInvocation(CompilerInstance &Compiler) override {
    ignoreWarningsThatAreErrors(Compiler.getDiagnostics());
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    auto Reading = std::make_unique<FactsConsumer>(Compiler.getPreprocessor(),
                                                   Job, Result);
    Consumer = Reading.get();
    if (!Job.PreambleText) {
      // Clang loads the preamble next, and looks at all the files in it. Those
      // are the preamble's dependencies, not this parse's.
      Result.RefusedPreamble = !Job.PreambleFile.empty();
      Recorder.setPaused(true);
    }
    return Reading;
  }

  void ExecuteAction() override {
    Result.RefusedPreamble = false;
    Recorder.setPaused(false);
    if (Job.PreambleText)
      parseAndSave(
          getCompilerInstance(), [this] { parse(); }, Job.PreambleFile, Result);
    else
      parse();
  }

private:
  /// This is clang::ParseAST, which would keep its parser to itself.
  void parse() {
    CompilerInstance &Compiler = getCompilerInstance();
    Compiler.createSema(getTranslationUnitKind(), nullptr);
    Sema &S = Compiler.getSema();
    ASTConsumer &Receiver = S.getASTConsumer();
    Parser Running(S.getPreprocessor(), S, Job.SkipsBodies);
    Consumer->startParsing(Running);

    S.getPreprocessor().EnterMainSourceFile();
    if (ExternalASTSource *Preamble = S.getASTContext().getExternalSource())
      Preamble->StartTranslationUnit(&Receiver);
    if (!S.getPreprocessor().getCurrentLexer())
      return;
    Running.Initialize();
    S.PushExpressionEvaluationContext(
        Sema::ExpressionEvaluationContext::PotentiallyEvaluated);
    Parser::DeclGroupPtrTy Group;
    Sema::ModuleImportState Imports{};
    for (bool IsAtEnd = Running.ParseFirstTopLevelDecl(Group, Imports);
         !IsAtEnd; IsAtEnd = Running.ParseTopLevelDecl(Group, Imports))
      if (Group)
        Receiver.HandleTopLevelDecl(Group.get());
    S.PopExpressionEvaluationContext();
    Receiver.HandleTranslationUnit(S.getASTContext());
  }

  const ParseJob &Job;
  DependencyRecorder &Recorder;
  ParseResult &Result;
  FactsConsumer *Consumer = nullptr;
};

} // namespace

std::unique_ptr<FrontendAction> makeFactsAction(const ParseJob &Job,
                                                DependencyRecorder &Recorder,
                                                ParseResult &Result) {
  return std::make_unique<FactsAction>(Job, Recorder, Result);
}

} // namespace bindcheck::tool
