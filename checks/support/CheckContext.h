// What a check is given. A check is one function, in the file of its name.

#ifndef BINDCHECK_SUPPORT_CHECKCONTEXT_H
#define BINDCHECK_SUPPORT_CHECKCONTEXT_H

#include "base/Wording.h"
#include "rules/ScriptArguments.h"
#include "rules/Signatures.h"
#include "support/DeclarationWriter.h"
#include "support/MisfitWording.h"
#include "support/Options.h"
#include "support/Reporter.h"
#include "support/WrongRegistrations.h"
#include "llvm/ADT/STLExtras.h"

namespace bindcheck {

struct CheckContext {
  const Facts &Model;
  const Options &Opts;
  /// Only then can a check say that something is registered nowhere.
  const bool IsWholeProject;

  const TypeCatalog Types{Model};
  /// What the type rules found in BIND macros and in declaration strings. It is
  /// worked out once, and each fault belongs to one check.
  const ArgumentFaults MacroFaults = findArgumentFaults(Model, Types);
  const TypeFaultsByBind BindFaults = findTypeFaults(Model, Types);
  const WrongRegistrations WrongTypes{Model, Opts, Types, BindFaults};

  Reporter Reports{Model};
  /// Made by writer().
  std::optional<DeclarationWriter> Writer = std::nullopt;

  const DeclarationWriter &writer() {
    return Writer ? *Writer
                  : Writer.emplace(Model, Types, Opts, IsWholeProject);
  }

  /// Whether the type rules found a fault in that slot of \p Call.
  bool hasMisfit(const Bind &Call, const script::Slot &Script) const;

  /// Whether it can be said that something is registered nowhere.
  bool seesEveryRegistration() const {
    return IsWholeProject && Model.NotUnderstood.empty();
  }

  /// Whether a file that did not parse names the type, and so may register it
  /// or its members.
  bool mayBeInUnreadFile(llvm::StringRef Name,
                         const CppType *Type = nullptr) const;

  /// The wrappers to report on. Those of a precompiled header were checked when
  /// it was built.
  auto wrappers() const {
    return llvm::make_filter_range(Model.Wrappers,
                                   std::mem_fn(&Wrapper::IsExpandedHere));
  }
};

/// Reports a type in a declaration string, with its C++ side and its fix.
void reportMisfit(CheckContext &C, CheckId Check, const Bind &Call,
                  const SlotMisfit &Fault, const Explanation &Words);

/// Reports a script type of a BIND, with its C++ type and its correction.
Report &reportScriptType(CheckContext &C, CheckId Check,
                         const ArgumentFault &Fault, const llvm::Twine &Message,
                         const std::optional<Effect> &Result);

#define CHECK(Id, Name, IsDefault, Kind, Reads, Summary)                       \
  void check##Id(CheckContext &C);
#include "support/Checks.def"

} // namespace bindcheck

#endif
