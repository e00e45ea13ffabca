#include "rules/JitRoutes.h"
#include "engine/StaticJit.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck {

JitRoutes::JitRoutes(const Facts &Model, const TypeCatalog &Types,
                     bool IsWholeProject)
    : Types(Types), SeesEveryEntry(IsWholeProject) {
  for (const JitType &Entry : Model.JitTypes) {
    JitType::Kind &Naming = Namings[Entry.ScriptName];
    Naming = std::max(Naming, Entry.Naming);
  }
}

JitType::Kind JitRoutes::namingOf(StringRef Name) const {
  const auto Entry = Namings.find(Name);
  if (Entry == Namings.end())
    return JitType::Unknown;
  if (Entry->second != JitType::UpToEntry)
    return Entry->second;
  // An entry whose name is computed may be this type's.
  return SeesEveryEntry && !Types.registrations(Name).empty() &&
                 Namings.lookup("") <= JitType::Unnamed
             ? JitType::Unnamed
             : JitType::Unknown;
}

JitType::Kind JitRoutes::namingOf(const script::Type &ScriptType,
                                  const NameContext &Context) const {
  if (ScriptType.Builtin != script::Primitive::None)
    return JitType::Named;
  if (Context.isWildcard(ScriptType.Name) ||
      (Context.IsInNamespace && Types.isInSomeNamespace(ScriptType.Name)))
    return JitType::Unknown;
  if (ScriptType.Arguments.empty())
    return namingOf(ScriptType.Name);
  const bool MayLackHash =
      is_contained(engine::HashedTemplates, ScriptType.Name) &&
      Context.meaning(ScriptType.Arguments.front()).is(Meaning::Value);
  return engine::namesInstancesOf(ScriptType.Name) && !MayLackHash &&
                 all_of(ScriptType.Arguments,
                        [&](const script::Type &Argument) {
                          return namingOf(Argument, Context) == JitType::Named;
                        })
             ? JitType::Named
             : JitType::Unknown;
}

JitType::Kind JitRoutes::namingOf(const script::Slot &Script,
                                  const NameContext &Context) const {
  const bool IsInTemplate = Context.Class && Context.Class->isTemplate();
  // A template's own binds get `void*` for a reference that has no name.
  if (Script.isReference() && IsInTemplate)
    return JitType::Named;
  if (Script.IsAdaptive)
    return JitType::Unknown;
  if (Script.isReference() &&
      Context.meaning(Script.DataType).is(Meaning::Enum))
    return JitType::Unnamed;
  return namingOf(Script.DataType, Context);
}

JitType::Kind JitRoutes::namingOfSelf(const Bind &Call) const {
  if (!Call.takesSelf())
    return JitType::Named;
  if (!Call.Class || !Call.Class->Name || !Call.Class->Namespace.empty())
    return JitType::Unknown;
  if (!Call.Class->isTemplate())
    return namingOf(Call.Class->baseName());
  return engine::namesInstancesOf(Call.Class->baseName()) ? JitType::Named
                                                          : JitType::Unknown;
}

JitRoute JitRoutes::routeOf(const Bind &Call) const {
  const Packaging &Packaged = Call.Packaged;
  if (Packaged.Native ? Packaged.Native->FormKind == NativeForm::Other
                      : Packaged.MayHaveUnseenMarks)
    return JitRoute::Other;

  const NameContext Context = NameContext::of(Types, Call);
  JitType::Kind Weakest = namingOfSelf(Call);
  bool CanCastAddress = true;
  auto Add = [&](const script::Slot &Script) {
    const JitType::Kind Naming = namingOf(Script, Context);
    Weakest = std::min(Weakest, Naming);
    CanCastAddress &= Script.isReference() || Naming > JitType::Delegate ||
                      Context.meaning(Script.DataType).is(Meaning::Object);
  };
  Add(Call.Syntax->Result);
  for_each(Call.Syntax->Parameters, Add);

  if (Packaged.Native && Weakest != JitType::Unnamed)
    return Weakest == JitType::Unknown ? JitRoute::Other : JitRoute::Native;
  return CanCastAddress ? JitRoute::Pointer : JitRoute::Other;
}

} // namespace bindcheck
