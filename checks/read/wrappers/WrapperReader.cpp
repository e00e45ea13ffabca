#include "read/wrappers/WrapperReader.h"
#include "engine/BuildTools.h"
#include "engine/Delegates.h"
#include "engine/Types.h"
#include "read/clang/ScriptNames.h"
#include "read/wrappers/DelegateReader.h"
#include "read/wrappers/TypeParser.h"

using namespace clang;

namespace bindcheck {
namespace {

class WrapperReader {
public:
  explicit WrapperReader(ReadContext &Ctx) : Ctx(Ctx) {}

  BindsByLocation run(ArrayRef<RecordedMacro> Expanded) {
    const std::vector<RecordedMacro> Refused = findRefusedBinds();
    SmallVector<std::pair<const RecordedMacro *, LookupPoint>> BindMacros;
    for (const RecordedMacro &Macro :
         llvm::concat<const RecordedMacro>(Expanded, Refused)) {
      SourceLocation Loc = Macro.Call.Name.Loc;
      LookupPoint From{Ctx.Names.contextAt(Loc), Loc};
      if (!isReadable(Macro, From))
        Ctx.Model.Unreadable.push_back(toLocation(Loc));
      else if (Macro.Shape.IsBind)
        BindMacros.emplace_back(&Macro, From);
      else
        readWrapper(Macro, From).IsExpandedHere = true;
    }
    // A BIND has to know of the wrappers that come after it, too.
    BindsByLocation Result;
    for (auto [Macro, From] : BindMacros)
      Result.Binds[From.Loc] = &readBind(*Macro, From);
    return Result;
  }

private:
  /// Whether it is a BIND that ends where its script types should begin.
  static bool stopsShort(const RecordedMacro &Macro) {
    const ArrayRef<Tokens> Arguments = Macro.Call.Arguments;
    const size_t First = 1 + 2 * Macro.Shape.Count;
    return Macro.Shape.IsBind && Arguments.size() >= First &&
           Arguments.size() < First + Macro.Shape.Count &&
           all_of(Arguments.drop_front(First), std::mem_fn(&Tokens::empty));
  }

  /// The preprocessor does not expand those. It reports an error at their end.
  std::vector<RecordedMacro> findRefusedBinds() {
    std::vector<RecordedMacro> Refused;
    for (const SourceLocation Close : Ctx.Errors.shortMacroCalls())
      if (std::optional<MacroCall> Call =
              Ctx.Macros.recoverEndingAt(Close, Ctx.Opts.MacroName))
        if (const auto Shape =
                engine::MacroShape::parse(Call->Name.Text, Ctx.Opts.MacroName))
          if (RecordedMacro Macro{*Shape, std::move(*Call)}; stopsShort(Macro))
            Refused.push_back(std::move(Macro));
    return Refused;
  }

  bool isReadable(const RecordedMacro &Macro, LookupPoint From) {
    ArrayRef<Tokens> Arguments = Macro.Call.Arguments;
    size_t PerParameter = Macro.Shape.IsBind ? 3 : 2;
    if ((Arguments.size() != 1 + PerParameter * Macro.Shape.Count &&
         !stopsShort(Macro)) ||
        From.Context->isDependentContext())
      return false;
    Tokens Name = Ctx.Macros.expand(Arguments.front(), From.Loc);
    return !Name.empty() && Name.back().IsWord &&
           all_of(Name, [](const MacroToken &Tok) {
             return Tok.IsWord || Tok.Text == "::";
           });
  }

  Argument readArgument(Tokens Original, const MacroCall &Call,
                        Tokens *ExpansionOut = nullptr) {
    Tokens Expansion = Ctx.Macros.expand(Original, Call.Name.Loc);
    if (ExpansionOut)
      *ExpansionOut = Expansion;
    Argument Out;
    Out.Text = Expansion.size() == 1 ? Expansion.front().Text
                                     : Ctx.Model.keep(joinTokens(Expansion));
    Out.At =
        toLocation(Original.empty() ? Call.Name.Loc : Original.front().Loc);
    if (!Original.empty() && Expansion.data() == Original.data() &&
        Call.Name.Loc.isFileID() && Original.front().Loc.isFileID() &&
        Original.back().Loc.isFileID())
      Out.EditableLength = Original.back().Loc.getRawEncoding() -
                           Original.front().Loc.getRawEncoding() +
                           Original.back().Text.size();
    return Out;
  }

  void readInvocation(const RecordedMacro &Macro, LookupPoint From,
                      Invocation &Out) {
    const MacroCall &Call = Macro.Call;
    Out.IsMulticast = Macro.Shape.IsMulticast;
    Out.HasOtherKind = Macro.HasOtherKind;
    Out.Macro = {Call.Name.Text, toLocation(Call.Name.Loc),
                 Call.Name.Loc.isFileID()
                     ? static_cast<uint32_t>(Call.Name.Text.size())
                     : 0};
    Out.Begin = toLocation(Ctx.SM.getExpansionLoc(Call.Name.Loc));
    Out.End = toLocation(Ctx.SM.getExpansionRange(Call.End).getEnd());
    Out.HasErrors = Ctx.Errors.touches(Out.Begin, Out.End);
    Out.Name = readArgument(Call.Arguments.front(), Call);
    Out.Parameters.resize(Macro.Shape.Count);
    const Tokens *Unread = &Call.Arguments.front() + 1;
    for (Parameter &Param : Out.Parameters) {
      Tokens Original;
      Param.TypeArgument = readArgument(*Unread++, Call, &Original);
      Param.Name = readArgument(*Unread++, Call);
      QualType Type = parseType(Original, From, Ctx.Names, Ctx.Semantics);
      if (!Type.isNull())
        Param.Type =
            Ctx.Types.readIfSound(Ctx.AST.getAdjustedParameterType(Type));
    }
  }

  StringRef idOf(const DeclContext *Context, StringRef Name) {
    const auto *Holder = dyn_cast<NamedDecl>(Context->getRedeclContext());
    return Ctx.Model.keep(Holder ? Holder->getQualifiedNameAsString() +
                                       "::" + Name.str()
                                 : Name.str());
  }

  Wrapper &readWrapper(const RecordedMacro &Macro, LookupPoint From) {
    Wrapper &Out = Ctx.Model.Wrappers.emplace_back();
    readInvocation(Macro, From, Out);
    StringRef Name = Out.Name.Text;
    Out.Native = readDelegate(Ctx, Ctx.Names.path(Name, From), Name);
    // If the macro's body never uses the name, the compiler does not report
    // that it is unknown, so wrapper-kind has to.
    if (Out.Native.is(Delegate::Missing) && Ctx.Errors.empty() &&
        !Ctx.Names.anywhere(unqualifiedName(Name)))
      Out.Native.DelegateKind = Delegate::NotDelegate;
    readTwin(Macro, From, Out);
    if (Macro.UsesReflection)
      Out.Skipped = Ctx.HeaderTool.skippedAfter(
          {toClang(Out.Begin), toClang(Out.End)}, *From.Context);

    std::string TypeName =
        (unqualifiedName(Name) + Ctx.Opts.WrapperSuffix).str();
    Out.Id = idOf(From.Context, TypeName);
    const NamedDecl *OwnType =
        Ctx.Names.member(TypeName, {From.Context, {}}).Decl;
    if (OwnType) {
      Out.Type = Ctx.Types.readIfSound(Ctx.Names.typeOf(OwnType));
      WrappersByType.try_emplace(OwnType->getCanonicalDecl(), &Out);
    } else {
      WrappersWithoutType.try_emplace(TypeName, &Out);
    }
    return Out;
  }

  void readTwin(const RecordedMacro &Macro, LookupPoint From, Wrapper &Out) {
    std::string Path = (Out.Name.Text + Ctx.Opts.DynamicSuffix).str();
    StringRef Name = Ctx.Model.keep(unqualifiedName(Path));
    NameMatch Twin = Ctx.Names.path(Path, From);
    if (Twin.isAbsent()) {
      NameMatch Later = Ctx.Names.path(Path, {From.Context, {}});
      Out.TwinIsLater = Later.Decl && isInSameFile(Later.Decl, From.Loc);
      if (Out.TwinIsLater)
        Twin = Later;
      else
        Twin.IsUnsure = Ctx.Errors.mayHaveSwallowed(Name, "", From.Loc);
    }
    Out.Twin = readDelegate(Ctx, Twin, Name);

    const CXXRecordDecl *Class = classOf(Ctx, Twin.Decl);
    // A forward declaration of the twin is enough for some teams' macros. If
    // this one has errors, it needed the definition.
    Out.TwinIsLater |= Class && Out.HasErrors &&
                       isInSameFile(Class, From.Loc) &&
                       isBefore(Ctx.SM, From.Loc, Class->getLocation());
    if (Class && Macro.UsesReflection && Out.hasUsableTwin())
      Out.TwinReflection = Ctx.HeaderTool.whyUnseen(*Class);

    // Each search goes through all the names of the translation unit.
    constexpr unsigned MaxSearches = 32;
    if (Twin.isAbsent() && Searches++ < MaxSearches)
      if (const NamedDecl *NearMiss = findNearMiss(Ctx, Name, From))
        Out.NearMiss = {NearMiss->getName(),
                        toLocation(NearMiss->getLocation())};
  }

  bool isInSameFile(const Decl *Declaration, SourceLocation Loc) const {
    return Ctx.SM.isWrittenInSameFile(
        Ctx.SM.getExpansionLoc(Declaration->getLocation()),
        Ctx.SM.getExpansionLoc(Loc));
  }

  Argument readTail(const RecordedMacro &Macro, const WrapperBind &Bind) const {
    Argument Tail = Bind.Parameters.back().Name;
    const unsigned NameIndex = 2 * Macro.Shape.Count;
    if (!Tail.EditableLength || Macro.Call.Arguments.size() == NameIndex + 1)
      return Tail;
    const char *Begin =
        Ctx.SM.getCharacterData(Macro.Call.Arguments[NameIndex].front().Loc);
    const StringRef Text(Begin,
                         Ctx.SM.getCharacterData(Macro.Call.End) - Begin);
    // A comment, a directive or a macro would be lost.
    const bool IsPlain =
        Text.find_first_of("/#\\") == StringRef::npos &&
        llvm::all_of(Bind.ScriptTypes, [](const Argument &Script) {
          return Script.Text.empty() || Script.EditableLength;
        });
    Tail.EditableLength = IsPlain ? Text.size() : 0;
    return Tail;
  }

  const WrapperBind &readBind(const RecordedMacro &Macro, LookupPoint From) {
    WrapperBind &Out = Ctx.Model.WrapperBinds.emplace_back();
    readInvocation(Macro, From, Out);
    ScriptNames Names(Ctx, From.Context, engine::WrapperMethodsOrder);
    Out.Names = Names.scope();
    Out.ScriptTypes.reserve(Macro.Shape.Count);
    SmallVector<Tokens> Written(
        ArrayRef(Macro.Call.Arguments).drop_front(1 + 2 * Macro.Shape.Count));
    Written.resize(Macro.Shape.Count);
    for (auto [Original, Cpp] : zip(Written, Out.Parameters)) {
      Argument Result = readArgument(Original, Macro.Call);
      if (Result.Text.empty() && Cpp.Type)
        Names.addNamesFor(*Cpp.Type);
      Out.ScriptTypes.push_back(
          {Result,
           engine::parseDeclaration(Result.Text, script::Form::ParameterType,
                                    Ctx.Model.Arena)});
      Names.add(Out.ScriptTypes.back().Syntax);
    }
    if (Out.lacksScriptType())
      Out.Tail = readTail(Macro, Out);
    findWrapper(From, Out);
    readPlacement(From.Loc, Out);
    return Out;
  }

  void findWrapper(LookupPoint From, WrapperBind &Out) {
    std::string Path = (Out.Name.Text + Ctx.Opts.WrapperSuffix).str();
    Out.TypeName = Ctx.Model.keep(unqualifiedName(Path));
    NameMatch Type = Ctx.Names.path(Path, From);
    bool IsLater = Type.isAbsent();
    if (IsLater)
      Type = Ctx.Names.path(Path, {From.Context, {}});
    const Wrapper *BoundWrapper =
        Type.Decl ? wrapperOf(*Type.Decl)
                  : WrappersWithoutType.lookup(Out.TypeName);

    if (BoundWrapper) {
      Out.WrapperId = BoundWrapper->Id;
      Out.WrapperAt = BoundWrapper->Name.At;
      IsLater = isBefore(Ctx.SM, From.Loc, toClang(BoundWrapper->Macro.At));
    } else if (Type.Decl) {
      Out.WrapperId = idOf(Type.Decl->getDeclContext(), Out.TypeName);
      Out.WrapperAt = toLocation(Type.Decl->getLocation());
    }
    bool IsOnlyDeclared =
        isa_and_nonnull<TagDecl>(Type.Decl) && !classOf(Ctx, Type.Decl);
    if (!BoundWrapper && (Type.isAbsent() || IsOnlyDeclared))
      Out.WrapperSearch =
          Ctx.Errors.mayHaveSwallowed(unqualifiedName(Out.Name.Text),
                                      Ctx.Opts.MacroName, From.Loc)
              ? WrapperBind::Unreadable
              : WrapperBind::Missing;
    else if (IsLater && !Type.IsUnsure)
      Out.WrapperSearch = WrapperBind::Later;
    else
      Out.WrapperSearch =
          BoundWrapper ? WrapperBind::Found : WrapperBind::Unreadable;
    if (Out.WrapperSearch == WrapperBind::Found)
      Out.BoundWrapper = BoundWrapper;
  }

  /// The macro that declared \p Type, here or in a precompiled header.
  const Wrapper *wrapperOf(const NamedDecl &Type) {
    if (const Wrapper *Entry = WrappersByType.lookup(Type.getCanonicalDecl()))
      return Entry;
    const CXXRecordDecl *Class = classOf(Ctx, &Type);
    const NamedDecl &Original = isa<TagDecl>(Type) && Class ? *Class : Type;
    auto IsWrapperMacro = [&](StringRef Name) {
      std::optional<engine::MacroShape> Shape =
          engine::MacroShape::parse(Name, Ctx.Opts.MacroName);
      return Shape && !Shape->IsBind;
    };
    if (Original.isFromASTFile())
      for (MacroCall &Call :
           Ctx.Macros.recover(Original.getLocation(), IsWrapperMacro)) {
        RecordedMacro Macro{
            *engine::MacroShape::parse(Call.Name.Text, Ctx.Opts.MacroName),
            std::move(Call)};
        LookupPoint From{Original.getDeclContext(), Original.getLocation()};
        if (isReadable(Macro, From) &&
            Macro.Call.Arguments.front().back().Text.str() +
                    Ctx.Opts.WrapperSuffix ==
                identifierOf(&Type))
          return &readWrapper(Macro, From);
      }
    // An alias may bring a wrapper in from another scope.
    return Class && Class != &Original ? wrapperOf(*Class) : nullptr;
  }

  void readPlacement(SourceLocation Loc, WrapperBind &Out) const {
    Loc = Ctx.SM.getExpansionLoc(Loc);
    SourceLocation Include = Ctx.SM.getIncludeLoc(Ctx.SM.getFileID(Loc));
    if (engine::isHeaderPath(Ctx.SM.getFilename(Loc)))
      Out.Placement = WrapperBind::Header;
    else if (Ctx.SM.getFileID(Loc) != Ctx.SM.getMainFileID() &&
             !engine::isUnityFile(
                 Ctx.SM.getFilename(Ctx.SM.getExpansionLoc(Include))))
      Out.Placement = WrapperBind::IncludedSource;
    if (Out.Placement != WrapperBind::SourceFile)
      Out.IncludedAt = toLocation(Include);
  }

  ReadContext &Ctx;
  llvm::DenseMap<const Decl *, const Wrapper *> WrappersByType;
  /// By type name, the wrappers whose macro left no type to be found.
  llvm::StringMap<const Wrapper *> WrappersWithoutType;
  unsigned Searches = 0;
};

} // namespace

const WrapperBind *BindsByLocation::around(SourceLocation Loc,
                                           const SourceManager &SM) const {
  while (!Binds.empty() && Loc.isMacroID()) {
    SourceLocation Caller = SM.getImmediateExpansionRange(Loc).getBegin();
    if (const WrapperBind *Macro = Binds.lookup(Caller))
      return Macro;
    // A BIND may itself be an argument of another macro.
    if (SM.isMacroArgExpansion(Loc))
      if (const WrapperBind *Macro =
              around(SM.getImmediateSpellingLoc(Loc), SM))
        return Macro;
    Loc = Caller;
  }
  return nullptr;
}

BindsByLocation readWrappers(ReadContext &Ctx,
                             ArrayRef<RecordedMacro> Recorded) {
  return WrapperReader(Ctx).run(Recorded);
}

} // namespace bindcheck
