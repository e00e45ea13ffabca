#include "read/binds/PackagingReader.h"
#include "engine/StaticJit.h"
#include "read/binds/BuiltText.h"
#include "read/binds/Expressions.h"
#include "rules/PointerCalls.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/TargetInfo.h"

using namespace clang;

namespace bindcheck {

/// Elsewhere the fork's macros drop the native forms, so a bind looks other
/// than it does to the JIT.
static bool hasStaticJit(const ReadContext &Ctx) {
  auto IsZero = [&](StringRef Name) {
    const IdentifierInfo *Identifier = findIdentifier(Ctx.PP, Name);
    const MacroInfo *Macro =
        Identifier ? Ctx.PP.getMacroInfo(Identifier) : nullptr;
    return Macro && Macro->getNumTokens() == 1 &&
           Ctx.PP.getSpelling(Macro->getReplacementToken(0)) == "0";
  };
  const llvm::Triple &Target = Ctx.AST.getTargetInfo().getTriple();
  return (Target.isOSWindows() || Target.isOSLinux()) && Target.isArch64Bit() &&
         !Target.isAndroid() && !IsZero(engine::JitSwitchMacro) &&
         !llvm::all_of(engine::JitPlatformMacros, IsZero);
}

PackagingReader::PackagingReader(ReadContext &Ctx)
    : Ctx(Ctx), ReadsJit(Ctx.Opts.Checks.contains(CheckId::JitCall) &&
                         hasStaticJit(Ctx)) {}

// Native forms.

static std::optional<std::string> textOf(const GivenArgument &Given) {
  const auto *String = dyn_cast<StringLiteral>(unwrap(Given.Source));
  return String ? narrowText(*String) : spellText(Given.Known);
}

/// Whether \p Text lies in a temporary or a local variable, as the result of
/// TCHAR_TO_ANSI does.
static bool isShortLived(const Expr *Text) {
  constexpr unsigned MaxSteps = 16;
  bool IsOwner = false;
  for (unsigned Step = 0; Step < MaxSteps; ++Step) {
    Text = Text->IgnoreParenCasts();
    IsOwner |= Text->getType()->isArrayType() ||
               engine::ownsCharacters(classNameOf(Text->getType()));
    const VarDecl *Variable = variableNamed(*Text);
    const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Text);
    const auto *Getter = dyn_cast<CXXMemberCallExpr>(Text);
    const auto *Member = dyn_cast<MemberExpr>(Text);
    const auto *Construction = dyn_cast<CXXConstructExpr>(Text);
    if (IsOwner) {
      if (!Member || Member->isArrow())
        return Variable ? Variable->hasLocalStorage() &&
                              !Variable->getType()->isReferenceType()
                        : Text->isPRValue();
      Text = Member->getBase();
    } else if (const auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(Text)) {
      Text = Temporary->getSubExpr();
    } else if (Construction && Construction->getNumArgs() == 1) {
      Text = Construction->getArg(0);
    } else if (Variable && Variable->isLocalVarDecl() && Variable->getInit() &&
               Variable->getType()->isPointerType()) {
      Text = Variable->getInit();
    } else if (Operator && Operator->getOperator() == OO_Star) {
      Text = Operator->getArg(0);
    } else if (Getter && Getter->getNumArgs() == 0 && Getter->isPRValue()) {
      Text = Getter->getImplicitObjectArgument();
    } else {
      break;
    }
  }
  return false;
}

void PackagingReader::setForm(JittedBind &Entry, NativeForm::Kind Kind,
                              const GivenArgument &Name) {
  Entry.Form =
      Ctx.Model.make(NativeForm{Kind, Ctx.Model.keep(textOf(Name).value_or("")),
                                toLocation(Name.Source->getBeginLoc())});
  Entry.AddedText = "";
  Entry.Call->Packaged.Native = Entry.Form;
  if (isShortLived(Name.Source))
    Entry.Form->Fault =
        Ctx.Model.make(NativeFault{NativeFault::ShortLivedName});
}

static bool isText(const GivenArgument &Given) {
  return isString(Given.Source->getType());
}

void PackagingReader::noteBind(Bind &Call, ArrayRef<GivenArgument> Arguments,
                               ArrayRef<SourceLocation> Places) {
  if (Call.isVariable())
    return;
  LastFunction = &Call;
  if (Editor.isEditorOnly(Places)) {
    if (Ctx.Opts.Checks.contains(CheckId::EditorOnly))
      Call.Packaged.OnlyInEditor = Editor.findNeedOfMark(Call, Places);
    return;
  }
  if (!ReadsJit || !Call.Text || !Call.Target || Call.Syntax->HasGaps ||
      Arguments.empty())
    return;
  // METHOD and FUNC add one or two names, and whether the call is trivial.
  const auto Names = Arguments.drop_front().take_while(
      [](const GivenArgument &Given) { return isText(Given); });
  const bool IsCalledByName = !Names.empty() &&
                              Names.end() != Arguments.end() &&
                              Names.end()->Source->getType()->isBooleanType();
  if (Call.Syntax->Error) {
    if (IsCalledByName)
      Call.Packaged.Native = Ctx.Model.make(NativeForm());
    return;
  }
  Call.Packaged.MayBeJitted = true;
  JittedBind &Entry = Jitted[&Call];
  Entry.Call = &Call;
  Entry.Code = findCode(Arguments.front());
  const CXXRecordDecl *Closure = closureOf(Entry.Code);
  Entry.Function = Closure
                       ? Closure->getLambdaCallOperator()
                       : dyn_cast_or_null<FunctionDecl>(namedBy(Entry.Code));
  if (Entry.Function &&
      (Entry.Function->isTemplated() ||
       Entry.Function->getNumParams() != realTarget(Call)->Parameters.size()))
    Entry.Function = nullptr;
  if (IsCalledByName)
    setForm(Entry,
            Call.Target->Class ? NativeForm::Method : NativeForm::Function,
            Names.back());
}

void PackagingReader::noteMark(Bind *Call, const FunctionDecl &Mark,
                               ArrayRef<GivenArgument> Arguments,
                               bool IsCertain) {
  if (!Call || Call->isVariable()) {
    if (LastFunction)
      noteMark(LastFunction, Mark, Arguments, /*IsCertain=*/false);
    return;
  }
  const std::optional<NativeForm::Kind> Kind =
      engine::nativeFormOf(Mark.getName());
  if (!Kind) {
    Call->Packaged.IsMarkedEditorOnly =
        !IsCertain || Arguments.empty() ||
        Arguments.front().Known.truth() != false;
    Call->Packaged.MayBeJitted =
        !Call->Packaged.IsMarkedEditorOnly && Jitted.count(Call);
    return;
  }
  const decltype(Jitted)::iterator Entry = Jitted.find(Call);
  if (Entry == Jitted.end())
    return;
  auto FromText = [](ArrayRef<GivenArgument> List) {
    return List.drop_until(
        [](const GivenArgument &Given) { return isText(Given); });
  };
  Arguments = FromText(Arguments);
  if (!IsCertain || Kind == NativeForm::Other || Arguments.empty()) {
    Call->Packaged.Native = Entry->second.Form = Ctx.Model.make(NativeForm());
    return;
  }
  setForm(Entry->second, *Kind, Arguments.front());
  Arguments = FromText(Arguments.drop_front());
  if (Arguments.empty() || Arguments.front().Known.truth() == false)
    return;
  const std::optional<std::string> Added = textOf(Arguments.front());
  Entry->second.AddedText =
      Added ? std::optional(Ctx.Model.keep(*Added)) : std::nullopt;
}

void PackagingReader::noteTypeEntry(const Expr &Entry) {
  // It is a TSharedRef to the entry's class.
  const auto *Pointer = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      unwrap(&Entry)->getType()->getAsCXXRecordDecl());
  if (!ReadsJit || !Pointer ||
      Pointer->getTemplateArgs()[0].getKind() != TemplateArgument::Type)
    return;
  if (const CXXRecordDecl *Class =
          Pointer->getTemplateArgs()[0].getAsType()->getAsCXXRecordDecl())
    Types.readEntry(*Class);
}

// The calls.

static bool hasNativeCall(const JittedBind &Entry) {
  return Entry.Form && !Entry.Form->Name.empty() && !Entry.Form->Fault;
}

bool PackagingReader::hasCallsToResolve() const {
  return llvm::any_of(Jitted, [](const auto &Entry) {
    return Entry.second.Form || !findPassingDifferences(*Entry.first).empty();
  });
}

void PackagingReader::resolveCalls() {
  NativeCalls Calls(Ctx, Types);
  for (const auto &[Call, Entry] : Jitted) {
    if (!Call->Packaged.MayBeJitted)
      continue;
    // After an error, Clang may have dropped the very function that is called.
    if (hasNativeCall(Entry) && Ctx.Errors.empty())
      if (const std::optional<NativeFault> Fault = Calls.findFault(Entry))
        Entry.Form->Fault = Ctx.Model.make(*Fault);

    const auto Differences = findPassingDifferences(*Call);
    if (Differences.empty() && !(Entry.Form && Entry.Form->Fault))
      continue;
    Types.readNames(*Call);
    if (!Entry.Function)
      continue;
    for (const PassingDifference &Pair : Differences) {
      const size_t Index = Pair.Cpp - realTarget(*Call)->Parameters.begin();
      const QualType Type = Entry.Function->getParamDecl(Index)->getType();
      Types.readPassing(Pair.givesAddress() ? Type : Type->getPointeeType(),
                        toClang(Call->At));
    }
  }
}

} // namespace bindcheck
