// A wrapper whose parameter types differ from those of its native delegate or
// its twin, or a BIND whose types differ from its wrapper's.

#include "rules/ParameterLists.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {
namespace {

/// A list that a macro's list is compared with.
struct Counterpart {
  std::string Name;
  ArrayRef<Parameter> Parameters;
  Location At;
  Differences Diffs;
};

std::string listTypes(ArrayRef<Parameter> Parameters) {
  std::string List;
  for (const Parameter &Param : Parameters)
    List += (List.empty() ? "" : ", ") +
            (Param.Type ? spell(*Param.Type) : Param.TypeArgument.Text.str());
  return "(" + List + ")";
}

/// Describes both types. If they would read the same, as `A::FId` and `B::FId`
/// do, their scopes are added.
std::pair<std::string, std::string> contrast(const CppType &A,
                                             const CppType &B) {
  if (describe(A) != describe(B))
    return {describe(A), describe(B)};
  auto InFull = [](const CppType *Type) {
    std::string Description = describe(*Type);
    while (Type->Pointee)
      Type = Type->Pointee;
    return Description + " (" + Type->Id.str() + ")";
  };
  return {InFull(&A), InFull(&B)};
}

Effect effectOf(const Invocation &Macro, const CppType &A, const CppType &B) {
  auto IsWritable = [](const CppType &Type) {
    return Type.is(CppType::Reference) && !Type.Pointee->IsConst;
  };
  if (IsWritable(A) != IsWritable(B))
    return {Macro.HasErrors ? Severity::High : Severity::Medium,
            "only one side has a writable reference, so what is written to it "
            "cannot reach the caller"};
  auto IsNumber = [](const CppType &Type) {
    return Type.is(CppType::Integer) || Type.is(CppType::Floating) ||
           Type.is(CppType::Bool);
  };
  if (IsNumber(A) && IsNumber(B))
    return {Severity::High,
            "the number is converted on the way, which may change its value"};
  auto ValueOf = [](const CppType *Type) {
    return Type->is(CppType::Reference) ? Type->Pointee : Type;
  };
  if (isSameType(*ValueOf(&A), *ValueOf(&B)) && !Macro.HasErrors)
    return {Severity::Low, "the value arrives, at the cost of a copy"};
  return {Severity::High, "the macro passes one type as the other, which works "
                          "only if C++ converts it implicitly"};
}

Report &reportOne(CheckContext &C, const Invocation &Macro, StringRef MacroNoun,
                  const Counterpart &Other, Difference Diff) {
  ArrayRef<Parameter> MacroList = Macro.Parameters;
  const Argument &At = Diff.Index < MacroList.size()
                           ? MacroList[Diff.Index].TypeArgument
                           : Macro.Name;
  auto Add = [&](const Twine &Message) -> Report & {
    return C.Reports
        .add(CheckId::ParameterMismatch, Site::argument(Macro, At), Message)
        .about(Diff.DifferenceKind == Difference::Single
                   ? "parameter " + MacroList[Diff.Index].Name.Text.str()
               : Diff.DifferenceKind == Difference::Order ? "order"
                                                          : "count")
        .breaksMacro();
  };
  if (Diff.DifferenceKind == Difference::Count)
    return Add(MacroNoun + " lists " + countOf(MacroList.size(), "parameter") +
               ", but " + Other.Name + " has " +
               (Other.Parameters.empty()
                    ? "none"
                    : std::to_string(Other.Parameters.size())))
        .effect(Severity::High,
                "the arguments of one cannot be passed on to the other");
  if (Diff.DifferenceKind == Difference::Order)
    return Add(MacroNoun + " lists its parameters as " + listTypes(MacroList) +
               ", but " + Other.Name + " has them in the order " +
               listTypes(Other.Parameters))
        .effect(Severity::High,
                "the macro passes values on by position, so they go to the "
                "wrong parameters");
  const CppType &MacroType = *MacroList[Diff.Index].Type;
  const CppType &OtherType = *Other.Parameters[Diff.Index].Type;
  auto [MacroText, OtherText] = contrast(MacroType, OtherType);
  return Add("parameter " + quote(MacroList[Diff.Index].Name.Text) + " is " +
             MacroText + " in " + MacroNoun + ", but " + OtherText + " in " +
             Other.Name)
      .effect(effectOf(Macro, MacroType, OtherType));
}

void noteCounterpart(Report &Draft, const Counterpart &Other, Difference Diff) {
  Location At = Other.At;
  if (Diff.DifferenceKind != Difference::Count &&
      Other.Parameters[Diff.Index].TypeArgument.At != Location::None)
    At = Other.Parameters[Diff.Index].TypeArgument.At;
  Draft.note(At, Other.Name + " takes " + listTypes(Other.Parameters));
}

/// A wrapper that differs from both of its delegates in the same way gets one
/// finding, with a note on each.
void report(CheckContext &C, const Invocation &Macro, StringRef MacroNoun,
            ArrayRef<Counterpart> Others) {
  Differences ReportedDiffs;
  for (const Counterpart &First : Others)
    for (Difference Diff : First.Diffs) {
      if (any_of(ReportedDiffs, [Diff](Difference Earlier) {
            return Earlier == Diff ||
                   (Earlier.DifferenceKind == Difference::Count &&
                    Diff.DifferenceKind == Difference::Count);
          }))
        continue;
      ReportedDiffs.push_back(Diff);
      Report &Draft = reportOne(C, Macro, MacroNoun, First, Diff);
      for (const Counterpart &Other : Others)
        if (is_contained(Other.Diffs, Diff))
          noteCounterpart(Draft, Other, Diff);
    }
}

/// The delegates of \p TheWrapper that a list can be compared with.
SmallVector<const Delegate *, 2> delegatesOf(const Wrapper &TheWrapper) {
  SmallVector<const Delegate *, 2> Delegates;
  if (TheWrapper.isWrappable() && TheWrapper.Native.is(Delegate::Native))
    Delegates.push_back(&TheWrapper.Native);
  if (TheWrapper.isWrappable() && TheWrapper.hasUsableTwin())
    Delegates.push_back(&TheWrapper.Twin);
  return Delegates;
}

} // namespace

void checkParameterMismatch(CheckContext &C) {
  for (const Wrapper &TheWrapper : C.wrappers()) {
    SmallVector<Counterpart, 2> Others;
    for (const Delegate *Other : delegatesOf(TheWrapper)) {
      Differences Diffs =
          compareTypes(TheWrapper.Parameters, Other->Parameters);
      if (!Diffs.empty())
        Others.push_back(
            {quote(Other->Name), Other->Parameters, Other->At, Diffs});
    }
    report(C, TheWrapper, "the wrapper", Others);
  }

  for (const WrapperBind &Macro : C.Model.WrapperBinds) {
    if (!Macro.BoundWrapper)
      continue;
    const Wrapper &BoundWrapper = *Macro.BoundWrapper;
    Differences Diffs = compareTypes(Macro.Parameters, BoundWrapper.Parameters);
    if (Diffs.empty())
      continue;
    // If the BIND agrees with the delegate, the wrapper is at fault and has its
    // own finding.
    SmallVector<const Delegate *, 2> Delegates = delegatesOf(BoundWrapper);
    if (!Delegates.empty()) {
      ArrayRef<Parameter> DelegateParameters = Delegates.front()->Parameters;
      Differences BindDiffs =
          compareTypes(Macro.Parameters, DelegateParameters);
      Differences WrapperDiffs =
          compareTypes(BoundWrapper.Parameters, DelegateParameters);
      erase_if(Diffs, [&](Difference Diff) {
        return is_contained(WrapperDiffs, Diff) &&
               !is_contained(BindDiffs, Diff);
      });
    }
    report(C, Macro, "the BIND",
           Counterpart{"the wrapper", BoundWrapper.Parameters,
                       BoundWrapper.Name.At, Diffs});
  }
}

} // namespace bindcheck
