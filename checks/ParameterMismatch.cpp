#include "Check.h"
#include "judge/ParameterLists.h"

using namespace llvm;

namespace bindcheck {
namespace {

/// A list that a macro's list is compared with.
struct Counterpart {
  std::string Name;
  ArrayRef<Parameter> Parameters;
  Location At;
  Differences Found;
};

std::string listTypes(ArrayRef<Parameter> Parameters) {
  std::string List;
  for (const Parameter &Each : Parameters)
    List += (List.empty() ? "" : ", ") +
            (Each.Type ? spell(*Each.Type) : Each.TypeArgument.Text.str());
  return "(" + List + ")";
}

/// Both types, in full if their short spellings look the same.
std::pair<std::string, std::string> contrast(const CppType &A,
                                             const CppType &B) {
  if (describe(A) != describe(B))
    return {describe(A), describe(B)};
  auto InFull = [](const CppType *Type) {
    std::string Short = describe(*Type);
    while (Type->Pointee)
      Type = Type->Pointee;
    return Short + " (" + Type->Id.str() + ")";
  };
  return {InFull(&A), InFull(&B)};
}

StringRef effectOf(const CppType &A, const CppType &B) {
  auto IsWritable = [](const CppType &Type) {
    return Type.is(CppType::Reference) && !Type.Pointee->IsConst;
  };
  if (IsWritable(A) != IsWritable(B))
    return "the call either fails to compile, or works on a copy and loses "
           "what is written to the reference";
  return "the call either fails to compile, or converts the value on the way "
         "and may change it";
}

Report &reportOne(CheckContext &C, const Invocation &Macro, StringRef Subject,
                  const Counterpart &Other, Difference What) {
  ArrayRef<Parameter> Own = Macro.Parameters;
  const Argument &At =
      What.Index < Own.size() ? Own[What.Index].TypeArgument : Macro.Name;
  auto Add = [&](const Twine &Message) -> Report & {
    return C.Out.add(CheckId::ParameterMismatch, Macro, At, Message);
  };
  if (What.DifferenceKind == Difference::Count)
    return Add(Subject + " lists " + countOf(Own.size(), "parameter") +
               ", but " + Other.Name + " has " +
               (Other.Parameters.empty()
                    ? "none"
                    : std::to_string(Other.Parameters.size())))
        .effect("the arguments of one cannot be passed on to the other");
  if (What.DifferenceKind == Difference::Order)
    return Add(Subject + " lists its parameters as " + listTypes(Own) +
               ", but " + Other.Name + " has them in the order " +
               listTypes(Other.Parameters))
        .effect("the call either fails to compile, or hands each value to the "
                "wrong parameter");
  const CppType &Mine = *Own[What.Index].Type;
  const CppType &Theirs = *Other.Parameters[What.Index].Type;
  auto [Here, There] = contrast(Mine, Theirs);
  return Add("parameter " + quote(Own[What.Index].Name.Text) + " is " + Here +
             " in " + Subject + ", but " + There + " in " + Other.Name)
      .effect(effectOf(Mine, Theirs));
}

void noteCounterpart(Report &Added, const Counterpart &Other, Difference What) {
  Location At = Other.At;
  if (What.DifferenceKind != Difference::Count &&
      Other.Parameters[What.Index].TypeArgument.At != Location::None)
    At = Other.Parameters[What.Index].TypeArgument.At;
  Added.note(At, Other.Name + " takes " + listTypes(Other.Parameters));
}

/// A fault that shows against several counterparts is one finding.
void report(CheckContext &C, const Invocation &Macro, StringRef Subject,
            ArrayRef<Counterpart> Others) {
  Differences Done;
  for (const Counterpart &First : Others)
    for (Difference What : First.Found) {
      if (any_of(Done, [What](Difference Each) {
            return Each == What || (Each.DifferenceKind == Difference::Count &&
                                    What.DifferenceKind == Difference::Count);
          }))
        continue;
      Done.push_back(What);
      Report &Added = reportOne(C, Macro, Subject, First, What);
      for (const Counterpart &Other : Others)
        if (is_contained(Other.Found, What))
          noteCounterpart(Added, Other, What);
    }
}

/// The delegates of \p Of that a list can be compared with.
SmallVector<const Delegate *, 2> delegatesOf(const Wrapper &Of) {
  SmallVector<const Delegate *, 2> Delegates;
  if (Of.isWrappable() && Of.Native.is(Delegate::Native))
    Delegates.push_back(&Of.Native);
  if (Of.isWrappable() && Of.hasUsableTwin())
    Delegates.push_back(&Of.Twin);
  return Delegates;
}

} // namespace

void checkParameterMismatch(CheckContext &C) {
  for (const Wrapper &Each : C.wrappers()) {
    SmallVector<Counterpart, 2> Others;
    for (const Delegate *Other : delegatesOf(Each)) {
      Differences Found = compareTypes(Each.Parameters, Other->Parameters);
      if (!Found.empty())
        Others.push_back(
            {quote(Other->Name), Other->Parameters, Other->At, Found});
    }
    report(C, Each, "the wrapper", Others);
  }

  for (const WrapperBind &Each : C.Known.WrapperBinds) {
    if (!Each.Target)
      continue;
    const Wrapper &Target = *Each.Target;
    Differences Found = compareTypes(Each.Parameters, Target.Parameters);
    if (Found.empty())
      continue;
    // Where the BIND sides with the delegate, the wrapper is the one at fault.
    SmallVector<const Delegate *, 2> Delegates = delegatesOf(Target);
    if (!Delegates.empty()) {
      ArrayRef<Parameter> Right = Delegates.front()->Parameters;
      Differences Own = compareTypes(Each.Parameters, Right);
      Differences Wrappers = compareTypes(Target.Parameters, Right);
      erase_if(Found, [&](Difference What) {
        return is_contained(Wrappers, What) && !is_contained(Own, What);
      });
    }
    report(
        C, Each, "the BIND",
        Counterpart{"the wrapper", Target.Parameters, Target.Name.At, Found});
  }
}

} // namespace bindcheck
