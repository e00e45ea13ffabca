#include "run/Coverage.h"
#include "base/Wording.h"
#include "engine/Delegates.h"
#include "rules/TypeCatalog.h"
#include "support/KnownValues.h"
#include "support/PathFilter.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include <set>

using namespace llvm;

namespace bindcheck {

static bool hasUnknownType(ArrayRef<Parameter> Parameters) {
  return any_of(Parameters, [](const Parameter &Param) { return !Param.Type; });
}

/// Why the bind with \p Use is not checked in full; empty if it is, or if its
/// name is reported.
static StringRef doubtAbout(const NameUse &Use, Presence Found,
                            const Facts &Model, const TypeCatalog &Types) {
  script::Type Script;
  Script.Name = Use.Name;
  const NameContext Context =
      Use.Call ? NameContext::of(Types, *Use.Call)
               : NameContext{Types, Use.Macro ? Use.Macro->Names
                                              : Use.Delegate->Names};
  const bool IsClass = Use.UseKind == NameUse::AsClass;
  if (Found == Presence::Missing || (IsClass && Found == Presence::Known))
    return "";
  if (Context.meaning(Script).is(Meaning::Unknown))
    return "with a script type that is not known";
  // With no build to ask, a type is taken for reflected if it looks so.
  const bool IsDoubtful =
      Model.Build || (!IsClass && Use.Namesake.ToScript != Exposure::Likely);
  return Found == Presence::Undecided && IsDoubtful
             ? "with a script type that may not be registered"
             : "";
}

/// Whether its binds are written in DelegateWrapper.h or DirectDelegate.h.
static bool isFromOurHeaders(const BindRun &Run) {
  return Run.IsDirectDelegate ||
         any_of(engine::HandleBindPrefixes, [&](StringRef Prefix) {
           return Run.InlineName.starts_with(Prefix);
         });
}

static std::vector<Position> findFilesWithNothingRead(const Facts &Model,
                                                      PathFilter &Paths,
                                                      bool IsWholeProject) {
  SmallPtrSet<const SourceFile *, 8> FilesWithFacts;
  auto NoteFact = [&](Location At, Moment When) {
    FilesWithFacts.insert(Model.position(At).File);
    FilesWithFacts.insert(Model.position(When.Run->At).File);
  };
  for (const Bind &Call : Model.Binds)
    NoteFact(Call.At, Call.When);
  for (const Registration &Entry : Model.Registrations)
    NoteFact(Entry.At, Entry.When);

  std::set<Position> Signs;
  SmallPtrSet<const SourceFile *, 8> FilesNotUnderstood;
  for (Location At : Model.NotUnderstood)
    FilesNotUnderstood.insert(Signs.insert(Model.position(At)).first->File);
  for (const BindRun *Run : Model.BindObjects)
    if (const Position At = Model.position(Run->At);
        !Run->Macro && ((Run->CallsOutOfSight && !IsWholeProject) ||
                        FilesNotUnderstood.contains(At.File)))
      Signs.insert(At);
  std::vector<Position> Files;
  for (Position At : Signs)
    if (Paths.admits(At) && FilesWithFacts.insert(At.File).second)
      Files.push_back(At);
  return Files;
}

std::string Coverage::describe() const {
  return "checked " + countOf(Wrappers, "wrapper") + ", " +
         countOf(WrapperBinds, "BIND") + " and " +
         countOf(Binds, "hand-written bind");
}

Coverage measureCoverage(const Facts &Model, const Options &Opts,
                         bool IsWholeProject) {
  constexpr StringLiteral UnknownType =
      "with a C++ type that could not be read";
  PathFilter Paths(Opts);
  TypeCatalog Types(Model);
  std::map<StringRef, std::set<Position>> Skipped;
  auto Skip = [&](bool IsSkipped, StringRef Reason, Position At) {
    if (IsSkipped && Paths.admits(At))
      Skipped[Reason].insert(At);
  };
  // One use of a team's own macro can hold several binds at one position, so
  // their text tells them apart.
  using Places = std::set<std::pair<Position, StringRef>>;
  auto Count = [&](Places &Into, Position At, StringRef Text) {
    if (Paths.admits(At))
      Into.emplace(At, Text);
  };

  Places Wrappers, WrapperBinds, Binds;
  for (const Wrapper &TheWrapper : Model.Wrappers) {
    if (!TheWrapper.IsExpandedHere)
      continue;
    Position At = Model.position(TheWrapper.Name.At);
    Count(Wrappers, At, TheWrapper.Name.Text);
    Skip(hasUnknownType(TheWrapper.Parameters), UnknownType, At);
    Skip(TheWrapper.Native.is(Delegate::Unknown) ||
             TheWrapper.Native.is(Delegate::Missing) ||
             TheWrapper.Twin.is(Delegate::Unknown),
         "with a delegate that could not be read", At);
  }
  for (const WrapperBind &Macro : Model.WrapperBinds) {
    Position At = Model.position(Macro.Name.At);
    Count(WrapperBinds, At, Macro.Name.Text);
    Skip(hasUnknownType(Macro.Parameters), UnknownType, At);
    Skip(Macro.WrapperSearch == WrapperBind::Unreadable,
         "with a wrapper that no macro declares", At);
  }
  for (const Bind &Call : Model.Binds) {
    if (Call.When.Run->Macro || isFromOurHeaders(*Call.When.Run))
      continue;
    Position At = Model.position(Call.At);
    Skip(!Call.Text, "with a computed declaration", At);
    if (!Call.Text)
      continue;
    Count(Binds, At, Call.Text.Value);
    Skip(Call.Syntax->HasGaps, "with a declaration that is computed in part",
         At);
    Skip(!Call.When.Run->Order || Call.When.mayDependOnOrder() ||
             Call.When.followsUnreadHelper(),
         "with an unknown order", At);
    Skip(!Call.Target, "with no C++ signature to compare", At);
    Skip(!Call.isGlobal() && !(Call.Class && Call.Class->Name),
         "with an unknown bound class", At);
  }
  // A name that no check is on to report stays in doubt.
  const KnownTypes Known(Model, Types, Opts,
                         IsWholeProject &&
                             Opts.Checks.contains(CheckId::UnknownName));
  for (const NameUse &Use : findNameUses(Model, Types))
    if (const StringRef Reason =
            doubtAbout(Use, Known.presenceOf(Use), Model, Types);
        !Reason.empty() &&
        !(Use.Call &&
          (Use.Call->When.Run->Macro || isFromOurHeaders(*Use.Call->When.Run))))
      Skip(true, Reason, Model.position(Use.owner()));
  if (Model.Build)
    for (const UnknownValue &Value : findUnknownValues(Model, Types, Known))
      Skip(!Value.IsMissing, "with a default value that is not known",
           Model.position(Value.Call->At));
  for (const Registration &Entry : Model.Registrations)
    // It counts even where it is excluded, since it silences unbound-type.
    if (Entry.mayBeAnyType())
      Skipped["with a type that could be any"].insert(
          Model.position(Entry.When.Run->At));
  for (Location Loc : Model.NotUnderstood)
    Skip(true, "with a call that is not understood", Model.position(Loc));
  for (Location Loc : Model.Unreadable)
    Skip(true, "with arguments that could not be read", Model.position(Loc));

  for (Location Loc : Model.PastLimit)
    Skip(true, Coverage::PastLimit, Model.position(Loc));

  Coverage Result;
  Result.Wrappers = Wrappers.size();
  Result.WrapperBinds = WrapperBinds.size();
  Result.Binds = Binds.size();
  Result.FilesWithNothingRead =
      findFilesWithNothingRead(Model, Paths, IsWholeProject);
  for (const auto &[Reason, Where] : Skipped)
    Result.Skipped[Reason].assign(Where.begin(), Where.end());
  return Result;
}

} // namespace bindcheck
