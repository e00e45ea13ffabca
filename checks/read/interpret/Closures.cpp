// Lambdas, and the functions that are handed to code which cannot be read.

#include "read/interpret/Interpreter.h"

using namespace clang;
using llvm::SaveAndRestore;

namespace bindcheck::interpret {

void Interpreter::initializeClosure(Cell &Closure, const LambdaExpr &Lambda) {
  Memory.write(Closure, Value::ofCode(Lambda).bornAt(Clock));
  for (auto [Field, Initializer] :
       zip(Lambda.getLambdaClass()->fields(), Lambda.capture_inits()))
    initialize(Memory.member(Closure, *Field), Initializer);
  for (const FunctionDecl *Function : operatorsOf(Lambda))
    if (Code.matters(*Function))
      Code.Lambdas.insert(Function);
}

/// The address of what a lambda's code means by a capture.
static Value addressOfCapture(Cell &Closure, const LambdaCapture &Capture,
                              const FieldDecl &Field, Store &Memory) {
  Cell &Part = Memory.member(Closure, Field);
  return Field.getType()->isReferenceType() ||
                 Capture.getCaptureKind() == LCK_This
             ? Part.read()
             : Value::ofAddress(Part);
}

void Interpreter::bindCaptures(const CXXRecordDecl &Class, Cell *Closure) {
  Top->This = {};
  if (!Closure)
    return;
  for (auto [Capture, Field] : zip(Class.captures(), Class.fields())) {
    const Value Address = addressOfCapture(*Closure, Capture, *Field, Memory);
    if (Capture.capturesThis())
      Top->This = Address;
    else if (Capture.capturesVariable())
      Top->Variables[Capture.getCapturedVar()] = Address;
  }
}

/// Only those that its code may change are forgotten.
void Interpreter::exposeCaptures(const LambdaExpr &Lambda, Cell &Closure) {
  for (auto [Capture, Field] :
       zip(Lambda.captures(), Lambda.getLambdaClass()->fields())) {
    const Value Address = addressOfCapture(Closure, Capture, *Field, Memory);
    const auto *Variable = Capture.capturesVariable()
                               ? dyn_cast<VarDecl>(Capture.getCapturedVar())
                               : nullptr;

    const bool MayChange =
        !Variable ||
        ((Field->getType()->isReferenceType() || Lambda.isMutable()) &&
         Code.mayChange(*Lambda.getCallOperator(), *Variable,
                        holdsFixedToken(Address.cell())));
    Memory.exposeBlindly(Address,
                         MayChange ? Exposure::Writable : Exposure::Readable);
  }
}

void Interpreter::noteExposed(Value Lost, Cell *Closure) {
  if (!Lost.code())
    return Host.noteExposed(Lost);
  const auto *Lambda = dyn_cast<LambdaExpr>(Lost.code());
  if (!Lambda || Lambda->capture_size() == 0)
    Closure = nullptr;
  if (Closure)
    exposeCaptures(*Lambda, *Closure);

  for (const FunctionDecl *Function : functionsOf(*Lost.code())) {
    if (!Code.matters(*Function))
      continue;
    Host.noteExposed(Lost);
    // Its holder may be given another lambda before this one is run.
    Cell &Captures = Memory.create();
    Memory.copy(Captures, Closure);
    // An exposed function may expose itself again.
    if (!FunctionsTaken.contains(Function))
      ExposedFunctions.push_back(
          {Function, Closure ? Value::ofAddress(Captures) : Value(), Here});
  }
}

std::vector<ExposedFunction> Interpreter::takeExposed() {
  // They may run at any time, so only what has never changed is known to them.
  Memory.forgetExposed(
      [](const Cell &Exposed) { return Exposed.HasChangedWhileExposed; });
  std::vector<ExposedFunction> Result;
  for (const ExposedFunction &Exposed : std::exchange(ExposedFunctions, {}))
    if (FunctionsTaken.insert(Exposed.Function).second ||
        Exposed.Closure.cell())
      Result.push_back(Exposed);
  return Result;
}

void Interpreter::runExposed(const ExposedFunction &Exposed) {
  Frame Outermost;
  Outermost.Context = Exposed.Function;
  SaveAndRestore Caller(Top, &Outermost);
  SaveAndRestore Where(Here, Exposed.Where);
  Histories.clear();
  Cell &Result = Memory.create();
  call({Exposed.Function, nullptr, Exposed.Closure, {}, Result});
  Memory.expose(Value::ofAddress(Result));
}

} // namespace bindcheck::interpret
