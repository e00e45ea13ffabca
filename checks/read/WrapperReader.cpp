#include "read/WrapperReader.h"
#include "read/DelegateReader.h"
#include "read/ScriptNames.h"
#include "read/TypeParser.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace bindcheck {
namespace {

/// UnrealBuildTool's `Module.<Name>[.N].cpp`, or CMake's `unity_N_cxx.cxx`.
bool isUnityFile(StringRef Path) {
  StringRef Name =
      llvm::sys::path::filename(Path, llvm::sys::path::Style::windows);
  if (Name.consume_front("Module."))
    return Name.consume_back(".cpp");
  return Name.consume_front("unity_") && Name.consume_back("_cxx.cxx");
}

class WrapperReader {
public:
  explicit WrapperReader(Unit &U) : U(U) {}

  BindsByLocation run(ArrayRef<RecordedMacro> Recorded) {
    SmallVector<std::pair<const RecordedMacro *, Place>> Pending;
    for (const RecordedMacro &Each : Recorded) {
      SourceLocation Loc = Each.Call.Name.Loc;
      Place From{U.Names.contextAt(Loc), Loc};
      if (!isReadable(Each, From))
        U.Out.Unreadable.push_back(toLocation(Loc));
      else if (Each.Shape.IsBind)
        Pending.emplace_back(&Each, From);
      else
        readWrapper(Each, From).IsExpandedHere = true;
    }
    // A BIND has to know of the wrappers that come after it, too.
    BindsByLocation Read;
    for (auto [Macro, From] : Pending)
      Read.Binds[From.Loc] = &readBind(*Macro, From);
    return Read;
  }

private:
  bool isReadable(const RecordedMacro &Macro, Place From) {
    ArrayRef<Tokens> Arguments = Macro.Call.Arguments;
    size_t PerParameter = Macro.Shape.IsBind ? 3 : 2;
    if (Arguments.size() != 1 + PerParameter * Macro.Shape.Count ||
        From.Context->isDependentContext())
      return false;
    Tokens Name = U.Macros.expand(Arguments.front(), From.Loc);
    return !Name.empty() && Name.back().IsWord &&
           all_of(Name, [](const MacroToken &Tok) {
             return Tok.IsWord || Tok.Text == "::";
           });
  }

  Argument readArgument(Tokens Written, const MacroCall &Call,
                        Tokens *ExpandedOut = nullptr) {
    Tokens Expanded = U.Macros.expand(Written, Call.Name.Loc);
    if (ExpandedOut)
      *ExpandedOut = Expanded;
    Argument Out;
    Out.Text = Expanded.size() == 1 ? Expanded.front().Text
                                    : U.Out.keep(joinTokens(Expanded));
    Out.At = toLocation(Written.empty() ? Call.Name.Loc : Written.front().Loc);
    if (!Written.empty() && Expanded.data() == Written.data() &&
        Call.Name.Loc.isFileID() && Written.front().Loc.isFileID() &&
        Written.back().Loc.isFileID())
      Out.EditableLength = Written.back().Loc.getRawEncoding() -
                           Written.front().Loc.getRawEncoding() +
                           Written.back().Text.size();
    return Out;
  }

  void readInvocation(const RecordedMacro &Macro, Place From, Invocation &Out) {
    const MacroCall &Call = Macro.Call;
    Out.IsMulticast = Macro.Shape.IsMulticast;
    Out.HasOtherKind = Macro.HasOtherKind;
    Out.Macro = {Call.Name.Text, toLocation(Call.Name.Loc),
                 Call.Name.Loc.isFileID()
                     ? static_cast<uint32_t>(Call.Name.Text.size())
                     : 0};
    Out.Begin = toLocation(U.SM.getExpansionLoc(Call.Name.Loc));
    Out.End = toLocation(U.SM.getExpansionRange(Call.End).getEnd());
    Out.HasErrors = U.Errors.touches(Out.Begin, Out.End);
    Out.Name = readArgument(Call.Arguments.front(), Call);
    Out.Parameters.resize(Macro.Shape.Count);
    const Tokens *Next = &Call.Arguments.front() + 1;
    for (Parameter &Each : Out.Parameters) {
      Tokens Written;
      Each.TypeArgument = readArgument(*Next++, Call, &Written);
      Each.Name = readArgument(*Next++, Call);
      QualType Type = parseType(Written, From, U.Names, U.PP);
      if (!Type.isNull())
        Each.Type = U.Types.readIfSound(U.AST.getAdjustedParameterType(Type));
    }
  }

  StringRef idOf(const DeclContext *Context, StringRef Name) {
    const auto *Holder = dyn_cast<NamedDecl>(Context->getRedeclContext());
    return U.Out.keep(Holder ? Holder->getQualifiedNameAsString() +
                                   "::" + Name.str()
                             : Name.str());
  }

  Wrapper &readWrapper(const RecordedMacro &Macro, Place From) {
    Wrapper &Out = U.Out.Wrappers.emplace_back();
    readInvocation(Macro, From, Out);
    StringRef Name = Out.Name.Text;
    Out.Native = readDelegate(U, U.Names.path(Name, From), Name);
    // A body that drops the name keeps the compiler from saying that it is
    // wrong.
    if (Out.Native.is(Delegate::Missing) && U.Errors.empty() &&
        !U.Names.anywhere(lastPart(Name)))
      Out.Native.DelegateKind = Delegate::NotDelegate;
    readTwin(Macro, From, Out);

    std::string TypeName = (lastPart(Name) + U.Opts.WrapperSuffix).str();
    Out.Id = idOf(From.Context, TypeName);
    const NamedDecl *Own = U.Names.member(TypeName, {From.Context, {}}).Decl;
    if (Own) {
      Out.Type = U.Types.readIfSound(U.Names.typeOf(Own));
      Declared.try_emplace(Own->getCanonicalDecl(), &Out);
    } else {
      Undeclared.try_emplace(TypeName, &Out);
    }
    return Out;
  }

  void readTwin(const RecordedMacro &Macro, Place From, Wrapper &Out) {
    std::string Path = (Out.Name.Text + U.Opts.DynamicSuffix).str();
    StringRef Name = U.Out.keep(lastPart(Path));
    Found Twin = U.Names.path(Path, From);
    if (Twin.isAbsent()) {
      Found Later = U.Names.path(Path, {From.Context, {}});
      Out.TwinIsLater = Later.Decl && isInSameFile(Later.Decl, From.Loc);
      if (Out.TwinIsLater)
        Twin = Later;
      else
        Twin.IsUnsure = U.Errors.mayHaveSwallowed(Name, "", From.Loc);
    }
    Out.Twin = readDelegate(U, Twin, Name);

    const CXXRecordDecl *Class = classOf(U, Twin.Decl);
    // A forward declaration is enough for some bodies, and not for others.
    Out.TwinIsLater |= Class && Out.HasErrors &&
                       isInSameFile(Class, From.Loc) &&
                       isBefore(U.SM, From.Loc, Class->getLocation());
    if (Class && Macro.UsesReflection && Out.hasUsableTwin())
      Out.TwinReflection = U.Reflected.judge(*Class);

    // Each search goes through all the names of the translation unit.
    constexpr unsigned MaxSearches = 32;
    if (Twin.isAbsent() && Searches++ < MaxSearches)
      if (const NamedDecl *Near = findNearMiss(U, Name, From))
        Out.NearMiss = {Near->getName(), toLocation(Near->getLocation())};
  }

  bool isInSameFile(const Decl *Declaration, SourceLocation Loc) const {
    return U.SM.isWrittenInSameFile(
        U.SM.getExpansionLoc(Declaration->getLocation()),
        U.SM.getExpansionLoc(Loc));
  }

  const WrapperBind &readBind(const RecordedMacro &Macro, Place From) {
    WrapperBind &Out = U.Out.WrapperBinds.emplace_back();
    readInvocation(Macro, From, Out);
    ScriptNames Names(U, From.Context, WrapperMethodsOrder);
    Out.Names = Names.scope();
    Out.ScriptTypes.reserve(Macro.Shape.Count);
    for (Tokens Written :
         ArrayRef(Macro.Call.Arguments).take_back(Macro.Shape.Count)) {
      Argument Read = readArgument(Written, Macro.Call);
      Out.ScriptTypes.push_back(
          {Read, parse(Read.Text, script::Form::ParameterType, U.Out.Arena)});
      Names.add(Out.ScriptTypes.back().Parsed);
    }
    findWrapper(From, Out);
    readPlacement(From.Loc, Out);
    return Out;
  }

  void findWrapper(Place From, WrapperBind &Out) {
    std::string Path = (Out.Name.Text + U.Opts.WrapperSuffix).str();
    Out.TypeName = U.Out.keep(lastPart(Path));
    Found Type = U.Names.path(Path, From);
    bool IsLater = Type.isAbsent();
    if (IsLater)
      Type = U.Names.path(Path, {From.Context, {}});
    const Wrapper *Target =
        Type.Decl ? wrapperOf(*Type.Decl) : Undeclared.lookup(Out.TypeName);

    if (Target) {
      Out.WrapperId = Target->Id;
      Out.WrapperAt = Target->Name.At;
      IsLater = isBefore(U.SM, From.Loc, toClang(Target->Macro.At));
    } else if (Type.Decl) {
      Out.WrapperId = idOf(Type.Decl->getDeclContext(), Out.TypeName);
      Out.WrapperAt = toLocation(Type.Decl->getLocation());
    }
    bool IsOnlyDeclared =
        isa_and_nonnull<TagDecl>(Type.Decl) && !classOf(U, Type.Decl);
    if (!Target && (Type.isAbsent() || IsOnlyDeclared))
      Out.WrapperSearch = U.Errors.mayHaveSwallowed(lastPart(Out.Name.Text),
                                                    U.Opts.MacroName, From.Loc)
                              ? WrapperBind::Unreadable
                              : WrapperBind::Missing;
    else if (IsLater && !Type.IsUnsure)
      Out.WrapperSearch = WrapperBind::Later;
    else
      Out.WrapperSearch = Target ? WrapperBind::Found : WrapperBind::Unreadable;
    if (Out.WrapperSearch == WrapperBind::Found)
      Out.Target = Target;
  }

  /// The macro that declared \p Type, here or in a precompiled header.
  const Wrapper *wrapperOf(const NamedDecl &Type) {
    if (const Wrapper *Known = Declared.lookup(Type.getCanonicalDecl()))
      return Known;
    const CXXRecordDecl *Class = classOf(U, &Type);
    const NamedDecl &Written = isa<TagDecl>(Type) && Class ? *Class : Type;
    auto IsWrapperMacro = [&](StringRef Name) {
      std::optional<MacroShape> Shape =
          MacroShape::parse(Name, U.Opts.MacroName);
      return Shape && !Shape->IsBind;
    };
    if (Written.isFromASTFile())
      for (MacroCall &Call :
           U.Macros.recover(Written.getLocation(), IsWrapperMacro)) {
        RecordedMacro Macro{
            *MacroShape::parse(Call.Name.Text, U.Opts.MacroName),
            std::move(Call)};
        Place From{Written.getDeclContext(), Written.getLocation()};
        if (isReadable(Macro, From) &&
            Macro.Call.Arguments.front().back().Text.str() +
                    U.Opts.WrapperSuffix ==
                identifierOf(&Type))
          return &readWrapper(Macro, From);
      }
    // An alias may bring a wrapper in from another scope.
    return Class && Class != &Written ? wrapperOf(*Class) : nullptr;
  }

  void readPlacement(SourceLocation Loc, WrapperBind &Out) const {
    Loc = U.SM.getExpansionLoc(Loc);
    SourceLocation Include = U.SM.getIncludeLoc(U.SM.getFileID(Loc));
    if (isHeaderPath(U.SM.getFilename(Loc)))
      Out.Placement = WrapperBind::Header;
    else if (U.SM.getFileID(Loc) != U.SM.getMainFileID() &&
             !isUnityFile(U.SM.getFilename(U.SM.getExpansionLoc(Include))))
      Out.Placement = WrapperBind::IncludedSource;
    if (Out.Placement != WrapperBind::SourceFile)
      Out.IncludedAt = toLocation(Include);
  }

  Unit &U;
  llvm::DenseMap<const Decl *, const Wrapper *> Declared;
  /// By type name, the wrappers whose macro left no type to be found.
  llvm::StringMap<const Wrapper *> Undeclared;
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

BindsByLocation readWrappers(Unit &U, ArrayRef<RecordedMacro> Recorded) {
  return WrapperReader(U).run(Recorded);
}

} // namespace bindcheck
