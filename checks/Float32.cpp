// A C++ `float` has to be bound as `float32`, and a `double` as `float64`. The
// engine refuses a bare `float`, and trusts any other type:
//
//   Vector.Method("float32 Size() const", &FVector::Size); // returns double
//
// The type rules pair each script type with its C++ type, inside containers
// too. This check takes the pairs in which a floating-point type is wrong.

#include "script/Lexer.h"
#include "support/CheckContext.h"

using namespace llvm;

namespace bindcheck {

static std::string problemOf(const Misfit &Fault) {
  if (Fault.is(Misfit::BareFloat))
    return "has a bare 'float'; write 'float32' for a C++ 'float', or "
           "'float64' for a 'double'";
  return describeRightSpelling(Fault) + describeWrongPassing(Fault);
}

static Effect effectOf(const Misfit &Fault) {
  script::Primitive Type = Fault.ScriptPart->Builtin;
  // Script knows neither a bare `float` nor a C++ alias of one.
  if (Type == script::Primitive::Float || Fault.Sense.is(Meaning::CppAlias))
    return {Severity::High, RefusedEffect};
  // `float32` for a `double`, or the reverse, registers without complaint.
  if (isFloating(Type))
    return widthEffect(Fault, widthOf(Type));
  return {Severity::High, "at run time the bytes of the 'float' are used as " +
                              quote(Fault.token()) + ", with no conversion"};
}

void checkFloat32(CheckContext &C) {
  // The script types at the end of a BIND macro.
  for (const ArgumentFault &Fault : C.MacroFaults.Singles)
    if (Fault.Mismatch && Fault.Mismatch->isAboutFloat())
      reportScriptType(C, CheckId::Float32, Fault,
                       "parameter " + quote(Fault.parameter().Name.Text) + " " +
                           problemOf(*Fault.Mismatch),
                       effectOf(*Fault.Mismatch));

  // The types in declaration strings.
  for (const auto &[Call, Faults] : C.BindFaults)
    for (const SlotMisfit &Fault : Faults.Misfits)
      if (Fault.isAboutFloat() && !Faults.FitsRealFunction)
        reportMisfit(C, CheckId::Float32, *Call, Fault,
                     {problemOf(Fault), effectOf(Fault)});
}

} // namespace bindcheck
