// A wrapper whose twin is missing, or is not a dynamic single-cast delegate
// that returns void. The twin of FOnHit is FOnHit_Dynamic.

#include "engine/Delegates.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

static std::string twinDeclaration(const Wrapper &TheWrapper) {
  std::string Line =
      (engine::TwinMacro + engine::CountSuffixes[TheWrapper.Parameters.size()] +
       "(" + TheWrapper.Twin.Name)
          .str();
  for (const Parameter &Param : TheWrapper.Parameters)
    Line += (", " + Param.TypeArgument.Text + ", " + Param.Name.Text).str();
  return Line + ");";
}

static void reportMissing(CheckContext &C, const Wrapper &TheWrapper) {
  const Argument &NearMiss = TheWrapper.NearMiss;
  bool IsMisspelled =
      !NearMiss.Text.empty() && NearMiss.Text != TheWrapper.Twin.Name;
  C.Reports
      .add(CheckId::MissingDynamic, Site::argument(TheWrapper, TheWrapper.Name),
           "the wrapper of " + quote(TheWrapper.Name.Text) +
               " needs a dynamic delegate named " +
               quote(TheWrapper.Twin.Name) + " before it" +
               (IsMisspelled ? "; did you mean " + quote(NearMiss.Text) + "?"
                             : ""))
      .breaksMacro()
      .effect(Severity::High,
              "scripts bind their callbacks through it; declare it in a "
              "reflected header: " +
                  twinDeclaration(TheWrapper))
      .note(NearMiss.At,
            quote(NearMiss.Text) + " is declared here" +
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
  for (const Wrapper &TheWrapper : C.wrappers()) {
    if (!TheWrapper.isWrappable() || TheWrapper.hasUsableTwin() ||
        TheWrapper.Twin.is(Delegate::Unknown))
      continue;
    if (TheWrapper.Twin.is(Delegate::Missing)) {
      // If the native delegate is missing too, the wrapper has a wrong name,
      // which the compiler reports.
      if (!TheWrapper.Native.is(Delegate::Missing))
        reportMissing(C, TheWrapper);
      continue;
    }
    C.Reports
        .add(CheckId::MissingDynamic,
             Site::argument(TheWrapper, TheWrapper.Name),
             quote(TheWrapper.Twin.Name) + " " + flawOf(TheWrapper.Twin) +
                 ", but a wrapper needs a dynamic single-cast delegate that "
                 "returns void")
        .breaksMacro()
        .effect(Severity::High,
                "no script could bind a callback through the wrapper")
        .note(TheWrapper.Twin.At,
              "declare it instead as " + twinDeclaration(TheWrapper));
  }
}

} // namespace bindcheck
