#include "judge/ScriptArguments.h"
#include "Spelling.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"

using namespace llvm;

namespace bindcheck {
namespace {

using script::Misfit;

/// The edits must be apart from each other.
std::string applyEdits(StringRef Text, std::vector<script::TextEdit> Edits) {
  stable_sort(Edits, [](const script::TextEdit &A, const script::TextEdit &B) {
    return std::pair(A.Replaced.begin(), A.Replaced.size()) <
           std::pair(B.Replaced.begin(), B.Replaced.size());
  });
  std::string Edited = Text.str();
  for (const script::TextEdit &Each : reverse(Edits))
    Edited.replace(Each.Replaced.begin() - Text.begin(), Each.Replaced.size(),
                   Each.Replacement);
  return Edited;
}

class ArgumentJudge {
public:
  ArgumentJudge(const WrapperBind &Macro, const script::TypeCatalog &Types)
      : Macro(Macro), Context{Types, Macro.Names} {}

  void run(ArgumentFaults &Out) {
    std::vector<ArgumentFault> Faults;
    for (size_t I = 0; I < Macro.ScriptTypes.size(); ++I)
      if (std::optional<ArgumentFault> Fault = judge(I))
        Faults.push_back(std::move(*Fault));
    if (Faults.empty() && !namesAnothersClass())
      return;
    std::vector<size_t> Sources = findOrder();
    if (is_sorted(Sources))
      append_range(Out.Singles, Faults);
    else
      Out.Reorderings.push_back({&Macro, std::move(Sources)});
  }

private:
  std::vector<Misfit> misfits(const script::Declaration &Parsed,
                              const CppType *Cpp) const {
    return findMisfits(Parsed.Result, Cpp, script::Role::Parameter, Context);
  }

  const CppType *heldBy(size_t I) const {
    const CppType *Cpp = Macro.Parameters[I].Type;
    return Cpp && Cpp->isIndirect() ? Cpp->Pointee : Cpp;
  }

  /// Whether two parameters each have the other's class as their script type.
  /// The rules let that pass if the classes are related, or only declared.
  bool namesAnothersClass() const {
    auto Names = [&](size_t Script, size_t Cpp) {
      return heldBy(Cpp) && heldBy(Cpp)->is(CppType::Record) &&
             heldBy(Cpp)->Arguments.empty() &&
             heldBy(Cpp)->Name ==
                 Macro.ScriptTypes[Script].Parsed.Result.Of.Name;
    };
    for (size_t I = 0; I < Macro.ScriptTypes.size(); ++I)
      for (size_t J = 0; J < I; ++J)
        if (Names(I, J) && Names(J, I) && !Names(I, I) &&
            !differsFromWrapper(I))
          return true;
    return false;
  }

  /// Whether the BIND's C++ type differs from its wrapper's.
  bool differsFromWrapper(size_t I) const {
    return Macro.Target && I < Macro.Target->Parameters.size() &&
           Macro.Target->Parameters[I].Type && Macro.Parameters[I].Type &&
           !isSameType(*Macro.Target->Parameters[I].Type,
                       *Macro.Parameters[I].Type);
  }

  /// Where the BIND's own C++ type is the mistake, a script type that fits the
  /// wrapper's or the native delegate's is right.
  bool fitsAnotherList(size_t I) const {
    if (!Macro.Target)
      return false;
    for (ArrayRef<Parameter> List : {ArrayRef(Macro.Target->Parameters),
                                     ArrayRef(Macro.Target->Native.Parameters)})
      if (List.size() == Macro.Parameters.size() && List[I].Type &&
          Macro.Parameters[I].Type &&
          misfits(Macro.ScriptTypes[I].Parsed, List[I].Type).empty())
        return true;
    return false;
  }

  std::optional<ArgumentFault> judge(size_t I) {
    const ScriptArgument &Script = Macro.ScriptTypes[I];
    const Parameter &Cpp = Macro.Parameters[I];
    ArgumentFault Fault;
    Fault.In = &Macro;
    Fault.Index = I;
    if (const script::SyntaxError *Error = Script.Parsed.Error) {
      Fault.Message =
          "the script type " + quote(Script.Text) + " of parameter " +
          quote(Cpp.Name.Text) +
          (Error->IsLimit ? " was not checked: " : " is refused: ") +
          printable(Error->Message);
      Fault.Effect = Error->IsLimit ? "" : script::RefusedEffect;
      Fault.IsRefusal = Error->IsLimit;
      Fault.Corrected = correct(Script.Text.str(), Cpp.Type);
      return Fault;
    }
    std::vector<Misfit> Found = misfits(Script.Parsed, Cpp.Type);
    if (Found.empty() || fitsAnotherList(I))
      return std::nullopt;
    Fault.IsFloat = Found.front().MisfitKind == Misfit::Float;
    Fault.Message =
        "parameter " + quote(Cpp.Name.Text) + " " + Found.front().Problem;
    Fault.Effect = Found.front().Effect;
    Fault.Corrected = correct(Script.Text.str(), Cpp.Type);
    return Fault;
  }

  /// Applies cures and fixes until the type is right, if they lead there.
  std::optional<std::string> correct(std::string Text, const CppType *Cpp) {
    constexpr unsigned MaxRounds = 8;
    for (unsigned Round = 0; Round < MaxRounds; ++Round) {
      script::Declaration Parsed =
          parse(Text, script::Form::ParameterType, Scratch);
      std::vector<script::TextEdit> Edits;
      if (const script::SyntaxError *Error = Parsed.Error) {
        if (Error->Replacement)
          Edits.push_back({Error->Replaced, Error->Replacement->str()});
        else if (Cpp && !Error->After.empty())
          Edits.push_back({Error->Token, ""});
      } else {
        std::vector<Misfit> Found = misfits(Parsed, Cpp);
        if (Found.empty())
          return StringRef(Text).trim().str();
        Edits = Found.front().Fix;
      }
      if (Edits.empty())
        break;
      Text = applyEdits(Text, Edits);
    }
    return std::nullopt;
  }

  /// How much it takes to believe that script type \p From is meant for
  /// parameter \p To, or nothing if it cannot be.
  std::optional<unsigned> cost(size_t From, size_t To) const {
    const script::Declaration &Parsed = Macro.ScriptTypes[From].Parsed;
    const CppType *Cpp = Macro.Parameters[To].Type;
    if (Parsed.Error || !misfits(Parsed, Cpp).empty())
      return std::nullopt;
    script::Meaning Is = Context.meaning(Parsed.Result.Of);
    if (!Cpp || Is.is(script::Meaning::Unknown))
      return From == To ? std::optional(0U) : std::nullopt;
    const CppType &Held = *heldBy(To);
    bool IsExact =
        Is.Cpp ? isSameType(*Is.Cpp, Held)
               : Parsed.Result.Of.Name == Held.Name ||
                     Parsed.Result.Of.Name == script::primitiveFor(Held);
    return (From == To ? 0 : 1) + (IsExact ? 0 : 3);
  }

  /// The cheapest order in which every script type fits, if there is one.
  std::vector<size_t> findOrder() const {
    size_t Count = Macro.ScriptTypes.size();
    std::vector<std::optional<unsigned>> Costs;
    Costs.reserve(Count * Count);
    for (size_t I = 0; I < Count * Count; ++I)
      Costs.push_back(cost(I / Count, I % Count));

    // Best[Used] is the cheapest way to give the first parameters those types.
    struct Step {
      unsigned Cost = UINT_MAX;
      size_t Last = 0;
    };
    std::vector<Step> Best(size_t{1} << Count);
    Best.front().Cost = 0;
    for (size_t Used = 0; Used + 1 < Best.size(); ++Used)
      for (size_t From = 0; From < Count; ++From) {
        Step &Next = Best[Used | size_t{1} << From];
        std::optional<unsigned> Cost = Costs[From * Count + popcount(Used)];
        if (&Next != &Best[Used] && Best[Used].Cost != UINT_MAX && Cost &&
            Best[Used].Cost + *Cost < Next.Cost)
          Next = {Best[Used].Cost + *Cost, From};
      }
    if (Best.back().Cost == UINT_MAX)
      return {};
    std::vector<size_t> Sources(Count);
    for (size_t Used = Best.size() - 1; Used;
         Used &= ~(size_t{1} << Best[Used].Last))
      Sources[popcount(Used) - 1] = Best[Used].Last;
    return Sources;
  }

  const WrapperBind &Macro;
  script::NameContext Context;
  BumpPtrAllocator Scratch;
};

} // namespace

ArgumentFaults findArgumentFaults(const Facts &Known,
                                  const script::TypeCatalog &Types) {
  ArgumentFaults Faults;
  for (const WrapperBind &Macro : Known.WrapperBinds)
    ArgumentJudge(Macro, Types).run(Faults);
  return Faults;
}

} // namespace bindcheck
