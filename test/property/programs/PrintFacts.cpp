// Prints what bindcheck makes of one C++ file, as JSON: the calls that it holds
// for facts, the places that it counts as skipped, and its findings.
//
//   print-facts FILE [COMPILER FLAGS]
//
// A place is an offset into the file, and whatever is not known is null.

#include "../../unit/ParsedCode.h"
#include "run/Coverage.h"
#include "run/RunChecks.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace bindcheck;
using namespace llvm;

namespace {

json::Value ifKnown(bool IsKnown, json::Value Value) {
  return IsKnown ? std::move(Value) : nullptr;
}

json::Value toPlace(Position At) {
  return ifKnown(sys::path::filename(At.path()) == "Example.cpp", At.Offset);
}

json::Object describeMoment(const Facts &Model, Location At, Moment When) {
  const BindRun &Run = *When.Run;
  return json::Object{{"at", toPlace(Model.position(At))},
                      {"run", toPlace(Model.position(Run.At))},
                      {"order", Run.Order},
                      {"sequence", When.Sequence},
                      {"is_certain", Run.IsCertain && !When.Condition}};
}

/// A lambda has no name, and nor has a function that is known only by its type.
json::Value describeTarget(const CppEntity *Target) {
  if (!Target || Target->Name.empty())
    return nullptr;
  if (!Target->Class)
    return Target->Name;
  return (unqualifiedName(Target->Class->Name) +
          "::" + unqualifiedName(Target->Name))
      .str();
}

json::Object describeBind(const Facts &Model, const Bind &Call) {
  json::Object Result = describeMoment(Model, Call.At, Call.When);
  Result["kind"] = Call.isGlobal() ? "global" : "method";
  Result["text"] = ifKnown(static_cast<bool>(Call.Text), Call.Text.Value);
  if (Call.isGlobal())
    Result["owner"] = ifKnown(Call.HasKnownNamespace, Call.Namespace);
  else if (Call.Class && Call.Class->Name)
    Result["owner"] = Call.Class->Name.Value;
  else
    Result["owner"] = nullptr;
  Result["function"] = describeTarget(Call.Target);
  Result["metadata"] = ifKnown(Call.TakesMetadata != Bind::Metadata::Unknown,
                               Call.TakesMetadata == Bind::Metadata::Yes);
  return Result;
}

json::Object describeRegistration(const Facts &Model,
                                  const Registration &Entry) {
  json::Object Result = describeMoment(Model, Entry.At, Entry.When);
  const bool IsGlobal = static_cast<bool>(Entry.Class->Name);
  Result["kind"] = "type";
  Result["text"] = IsGlobal
                       ? json::Value(Entry.Class->Name.Value)
                       : ifKnown(!Entry.LocalName.empty(), Entry.LocalName);
  Result["owner"] = ifKnown(IsGlobal, "");
  Result["function"] = nullptr;
  Result["metadata"] = false;
  return Result;
}

json::Array listCalls(const Facts &Model) {
  json::Array Result;
  for (const Bind &Call : Model.Binds)
    Result.push_back(describeBind(Model, Call));
  for (const Registration &Entry : Model.Registrations)
    Result.push_back(describeRegistration(Model, Entry));
  return Result;
}

json::Array listSkipped(const Facts &Model, const Options &Opts) {
  json::Array Result;
  for (const auto &[Reason, Places] : measureCoverage(Model, Opts).Skipped)
    for (const Position At : Places)
      Result.push_back(json::Object{{"at", toPlace(At)}, {"reason", Reason}});
  return Result;
}

json::Array listFindings(Facts &Model, const Options &Opts) {
  json::Array Result;
  for (const Finding &Found :
       runChecks(Model, Opts, Extent::WholeProject).Findings)
    Result.push_back(json::Object{{"at", toPlace(Found.At)},
                                  {"check", checkInfo(Found.Check).Name},
                                  {"message", Found.Message}});
  return Result;
}

} // namespace

int main(int Count, char **Arguments) {
  if (Count < 2) {
    errs() << "usage: print-facts FILE [COMPILER FLAGS]\n";
    return 2;
  }
  const auto Code = MemoryBuffer::getFile(Arguments[1]);
  if (!Code) {
    errs() << Arguments[1] << ": " << Code.getError().message() << "\n";
    return 2;
  }
  const Options Opts;
  const std::unique_ptr<MergedFacts> Parsed =
      parseCode((*Code)->getBuffer(), Opts, {Arguments + 2, Arguments + Count});
  Facts &Model = Parsed->facts();
  if (!Model.Errors.empty()) {
    errs() << Arguments[1] << ": " << Model.Errors.front().Message << "\n";
    return 2;
  }
  outs() << json::Object{{"calls", listCalls(Model)},
                         {"skipped", listSkipped(Model, Opts)},
                         {"findings", listFindings(Model, Opts)}}
         << "\n";
  return 0;
}
