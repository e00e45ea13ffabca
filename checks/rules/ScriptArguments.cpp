#include "rules/ScriptArguments.h"
#include "base/Assert.h"
#include "engine/Types.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"

using namespace llvm;

namespace bindcheck {
namespace {

class ArgumentComparison {
public:
  ArgumentComparison(const WrapperBind &Macro, const TypeCatalog &Types)
      : Macro(Macro), Context{Types, Macro.Names} {}

  void run(ArgumentFaults &Result) {
    BINDCHECK_ASSERT(Macro.ScriptTypes.size() == Macro.Parameters.size(),
                     "a BIND has one script type a parameter");
    std::vector<ArgumentFault> Faults;
    for (size_t I = 0; I < Macro.ScriptTypes.size(); ++I)
      if (std::optional<ArgumentFault> Fault = compare(I))
        Faults.push_back(std::move(*Fault));
    if (Faults.empty() && !namesAnothersClass())
      return;
    std::vector<size_t> Sources = findOrder();
    if (is_sorted(Sources))
      append_range(Result.Singles, Faults);
    else
      Result.Reorderings.push_back({&Macro, std::move(Sources)});
  }

private:
  std::vector<Misfit> misfits(const script::Declaration &Syntax,
                              const CppType *Cpp) const {
    return findMisfits(Syntax.Result, Cpp, Usage::Parameter, Context);
  }

  const CppType *referentOf(size_t I) const {
    const CppType *Cpp = Macro.Parameters[I].Type;
    return Cpp && Cpp->isIndirect() ? Cpp->Pointee : Cpp;
  }

  /// Whether two classes have changed places, as in `(AActor*, A, APawn*, B,
  /// APawn, AActor)`. The type rules accept each on its own if the classes are
  /// related, or only declared.
  bool namesAnothersClass() const {
    auto Names = [&](size_t Script, size_t Cpp) {
      return referentOf(Cpp) && referentOf(Cpp)->is(CppType::Record) &&
             referentOf(Cpp)->Arguments.empty() &&
             referentOf(Cpp)->Name ==
                 Macro.ScriptTypes[Script].Syntax.Result.DataType.Name;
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
    return Macro.BoundWrapper && I < Macro.BoundWrapper->Parameters.size() &&
           Macro.BoundWrapper->Parameters[I].Type && Macro.Parameters[I].Type &&
           !isSameType(*Macro.BoundWrapper->Parameters[I].Type,
                       *Macro.Parameters[I].Type);
  }

  /// Whether the script type fits the wrapper's or the native delegate's
  /// parameter. Then the BIND's C++ type is what is wrong, which
  /// parameter-mismatch reports.
  bool fitsAnotherList(size_t I) const {
    if (!Macro.BoundWrapper)
      return false;
    for (ArrayRef<Parameter> List :
         {ArrayRef(Macro.BoundWrapper->Parameters),
          ArrayRef(Macro.BoundWrapper->Native.Parameters)})
      if (List.size() == Macro.Parameters.size() && List[I].Type &&
          Macro.Parameters[I].Type &&
          misfits(Macro.ScriptTypes[I].Syntax, List[I].Type).empty())
        return true;
    return false;
  }

  std::optional<ArgumentFault> compare(size_t I) {
    const ScriptArgument &Script = Macro.ScriptTypes[I];
    const Parameter &Cpp = Macro.Parameters[I];
    std::optional<Misfit> Mismatch;
    if (!Script.Syntax.Error) {
      std::vector<Misfit> Misfits = misfits(Script.Syntax, Cpp.Type);
      if (Misfits.empty() || fitsAnotherList(I))
        return std::nullopt;
      Mismatch = std::move(Misfits.front());
    }
    return ArgumentFault{&Macro, I, std::move(Mismatch),
                         correct(Script.Text.str(), Cpp.Type)};
  }

  /// Applies one fix after another, and returns the text if it ends up right.
  /// `const AActor*&` can take several.
  std::optional<std::string> correct(std::string Text, const CppType *Cpp) {
    constexpr unsigned MaxRounds = 8;
    for (unsigned Round = 0; Round < MaxRounds; ++Round) {
      script::Declaration Syntax =
          engine::parseDeclaration(Text, script::Form::ParameterType, Scratch);
      std::vector<TextEdit> Edits;
      if (const script::SyntaxError *Error = Syntax.Error) {
        if (Error->Replacement)
          Edits.push_back({Error->Replaced, Error->Replacement->str()});
        else if (Cpp && !Error->After.empty())
          Edits.push_back({Error->Token, ""});
      } else {
        std::vector<Misfit> Misfits = misfits(Syntax, Cpp);
        if (Misfits.empty())
          return StringRef(Text).trim().str();
        Edits = Misfits.front().Fix;
      }
      if (Edits.empty())
        break;
      Text = applyEdits(Text, Edits);
    }
    return std::nullopt;
  }

  /// The cost of giving the script type at \p From to parameter \p To, or
  /// nothing if it does not fit. Staying in place and matching exactly are
  /// cheapest.
  std::optional<unsigned> cost(size_t From, size_t To) const {
    const script::Declaration &Syntax = Macro.ScriptTypes[From].Syntax;
    const CppType *Cpp = Macro.Parameters[To].Type;
    if (Syntax.Error || !misfits(Syntax, Cpp).empty())
      return std::nullopt;
    Meaning Sense = Context.meaning(Syntax.Result.DataType);
    if (!Cpp || Sense.is(Meaning::Unknown))
      return From == To ? std::optional(0U) : std::nullopt;
    const CppType &CppClass = *referentOf(To);
    bool IsExact =
        Sense.Cpp ? isSameType(*Sense.Cpp, CppClass)
                  : Syntax.Result.DataType.Name == CppClass.Name ||
                        Syntax.Result.DataType.Name == primitiveFor(CppClass);
    return (From == To ? 0 : 1) + (IsExact ? 0 : 3);
  }

  /// The cheapest order in which every script type fits, if there is one.
  std::vector<size_t> findOrder() const {
    size_t Count = Macro.ScriptTypes.size();
    std::vector<std::optional<unsigned>> Costs;
    Costs.reserve(Count * Count);
    for (size_t I = 0; I < Count * Count; ++I)
      Costs.push_back(cost(I / Count, I % Count));

    // UsedTypes is a set of N script types, as bits. Best[UsedTypes] is the
    // cheapest way to give those to the first N parameters.
    struct Step {
      unsigned Cost = UINT_MAX;
      size_t Last = 0;
    };
    std::vector<Step> Best(size_t{1} << Count);
    Best.front().Cost = 0;
    for (size_t UsedTypes = 0; UsedTypes + 1 < Best.size(); ++UsedTypes)
      for (size_t From = 0; From < Count; ++From) {
        Step &Extended = Best[UsedTypes | size_t{1} << From];
        std::optional<unsigned> Cost =
            Costs[From * Count + popcount(UsedTypes)];
        if (&Extended != &Best[UsedTypes] && Best[UsedTypes].Cost != UINT_MAX &&
            Cost && Best[UsedTypes].Cost + *Cost < Extended.Cost)
          Extended = {Best[UsedTypes].Cost + *Cost, From};
      }
    if (Best.back().Cost == UINT_MAX)
      return {};
    std::vector<size_t> Sources(Count);
    for (size_t UsedTypes = Best.size() - 1; UsedTypes;
         UsedTypes &= ~(size_t{1} << Best[UsedTypes].Last))
      Sources[popcount(UsedTypes) - 1] = Best[UsedTypes].Last;
    return Sources;
  }

  const WrapperBind &Macro;
  NameContext Context;
  BumpPtrAllocator Scratch;
};

} // namespace

ArgumentFaults findArgumentFaults(const Facts &Model,
                                  const TypeCatalog &Types) {
  ArgumentFaults Faults;
  for (const WrapperBind &Macro : Model.WrapperBinds)
    if (!Macro.lacksScriptType())
      ArgumentComparison(Macro, Types).run(Faults);
  return Faults;
}

} // namespace bindcheck
