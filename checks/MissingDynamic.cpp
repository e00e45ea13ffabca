#include "Check.h"
#include "model/KnownNames.h"

using namespace llvm;

namespace bindcheck {

static std::string twinDeclaration(const Wrapper &Of) {
  std::string Line = ("DECLARE_DYNAMIC_DELEGATE" +
                      CountSuffixes[Of.Parameters.size()] + "(" + Of.Twin.Name)
                         .str();
  for (const Parameter &Each : Of.Parameters)
    Line += (", " + Each.TypeArgument.Text + ", " + Each.Name.Text).str();
  return Line + ");";
}

static void reportMissing(CheckContext &C, const Wrapper &Of) {
  const Argument &Near = Of.NearMiss;
  bool IsMisspelled = !Near.Text.empty() && Near.Text != Of.Twin.Name;
  C.Out
      .add(CheckId::MissingDynamic, Of, Of.Name,
           "the wrapper of " + quote(Of.Name.Text) +
               " needs a dynamic delegate named " + quote(Of.Twin.Name) +
               " before it" +
               (IsMisspelled ? "; did you mean " + quote(Near.Text) + "?" : ""))
      .effect("scripts bind their callbacks through it; declare it in a "
              "reflected header: " +
              twinDeclaration(Of))
      .note(Near.At,
            quote(Near.Text) + " is declared here" +
                (IsMisspelled ? "" : ", where the wrapper cannot see it"));
}

static std::string flawOf(const Delegate &Twin) {
  if (Twin.is(Delegate::NotDelegate))
    return "is not a delegate";
  if (Twin.is(Delegate::Native))
    return "is a native delegate";
  if (Twin.IsMulticast)
    return "is a multicast delegate";
  return "returns " + describe(*Twin.Result);
}

void checkMissingDynamic(CheckContext &C) {
  for (const Wrapper &Each : C.wrappers()) {
    if (!Each.isWrappable() || Each.hasUsableTwin() ||
        Each.Twin.is(Delegate::Unknown))
      continue;
    if (Each.Twin.is(Delegate::Missing)) {
      // With neither delegate there, the wrapper's own name is what is wrong,
      // and the compiler says so.
      if (!Each.Native.is(Delegate::Missing))
        reportMissing(C, Each);
      continue;
    }
    C.Out
        .add(CheckId::MissingDynamic, Each, Each.Name,
             quote(Each.Twin.Name) + " " + flawOf(Each.Twin) +
                 ", but a wrapper needs a dynamic single-cast delegate that "
                 "returns void")
        .effect("no script could bind a callback through the wrapper")
        .note(Each.Twin.At, "declare it instead as " + twinDeclaration(Each));
  }
}

} // namespace bindcheck
