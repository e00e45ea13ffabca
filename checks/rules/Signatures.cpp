#include "rules/Signatures.h"
#include "base/Wording.h"
#include "engine/Layout.h"
#include "engine/Types.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck {

using script::Slot;

std::string describe(const CppEntity &Target) {
  return Target.Name.empty() ? "the C++ function" : quote(Target.Name);
}

CallLayout::CallLayout(const Bind &Call, const CppEntity &Target)
    : HasSelf(Call.takesSelf() && !Target.Class) {
  ArrayRef<CppParameter> Cpp = Target.Parameters;
  ArrayRef<Slot> Script = Call.Syntax->Parameters;
  ArgumentCount = HasSelf + Script.size() + count_if(Script, takesAnyType);
  TakesMetadata =
      Cpp.size() > HasSelf && engine::isMetadata(*Cpp[HasSelf].Type);
  HasMetadata =
      Call.TakesMetadata == Bind::Metadata::Yes ||
      (Call.TakesMetadata == Bind::Metadata::Unknown &&
       Cpp.size() > ArgumentCount && Cpp[HasSelf].Type->isIndirect() &&
       engine::isErased(*Cpp[HasSelf].Type));
  ArgumentCount += HasMetadata;
  if (Cpp.size() == ArgumentCount && !Call.Syntax->IsCutShort &&
      (!HasMetadata || Cpp[HasSelf].Type->isIndirect()))
    Parameters = Cpp.drop_front(HasSelf + HasMetadata);
}

SmallVector<std::pair<const Slot *, const CppParameter *>, 8>
CallLayout::pairs(const Bind &Call) const {
  SmallVector<std::pair<const Slot *, const CppParameter *>, 8> Pairs;
  if (!Parameters)
    return Pairs;
  const CppParameter *Unpaired = Parameters->begin();
  for (const Slot &Script : Call.Syntax->Parameters) {
    if (!takesAnyType(Script))
      Pairs.emplace_back(&Script, Unpaired);
    Unpaired += takesAnyType(Script) ? 2 : 1;
  }
  return Pairs;
}

bool mayBeSelf(const Bind &Call, const CppType &Self,
               const TypeCatalog &Types) {
  if (Call.Class && Call.Class->Type && isSameType(Self, *Call.Class->Type))
    return true;
  const CppType *Class = NameContext::of(Types, Call).self().Cpp;
  if (!Class || !Class->is(CppType::Record) || Self.is(CppType::Opaque) ||
      Self.Name == engine::ByteName)
    return true;
  return Self.is(CppType::Record) &&
         (Types.mayBe(Call.Class->baseName(), *Class, Self) ||
          Types.haveSameFields(*Class, Self));
}

bool takesSelfLast(const Bind &Call, const CppEntity &Target,
                   const TypeCatalog &Types) {
  if (!Call.takesSelf() || Target.Class || Target.Parameters.size() < 2)
    return false;
  const CppType &First = *Target.Parameters.front().Type;
  const CppType &Last = *Target.Parameters.back().Type;
  return Last.referent().is(CppType::Record) && !engine::isErased(First) &&
         !mayBeSelf(Call, First.referent(), Types) &&
         mayBeSelf(Call, Last.referent(), Types);
}

/// A number or an address that nobody takes does no harm, and the engine's own
/// binds drop many. But a const method has nothing else to give.
static bool isDroppedOnPurpose(const Misfit &Fault, const Bind &Call) {
  return Fault.is(Misfit::LostResult) && !Fault.Cpp->is(CppType::Record) &&
         !Call.Syntax->IsConst;
}

/// Whether \p Script, which does not fit where it stands, is meant for \p Cpp.
/// `(int8 A, int64 B)` for `(int64 A, int8 B)` is as likely to be two wrong
/// widths as one swap, so among numbers the names have to agree.
static bool belongsTo(const Slot &Script, CppParameter Cpp, const Bind &Call,
                      const CppEntity &Target, const NameContext &Context) {
  auto IsNumber = [](const Slot &Param) {
    return Param.DataType.Builtin != script::Primitive::None;
  };
  bool IsNamedElsewhere =
      any_of(Target.Parameters, [&](const CppParameter &Param) {
        return Param.Name == Script.Name && Param.Name != Cpp.Name;
      });
  return findMisfits(Script, Cpp.Type, Usage::Parameter, Context).empty() &&
         !IsNamedElsewhere &&
         (Script.Name == Cpp.Name ||
          !all_of(Call.Syntax->Parameters, IsNumber));
}

TypeFaults compareTypes(const Bind &Call, const CppEntity *Target,
                        const TypeCatalog &Types) {
  const NameContext Context = NameContext::of(Types, Call);
  TypeFaults Faults;
  auto Compare = [&](const Slot &Script, CppParameter Cpp, Usage UsedAs) {
    for (Misfit &Fault : findMisfits(Script, Cpp.Type, UsedAs, Context))
      if (!isDroppedOnPurpose(Fault, Call))
        Faults.Misfits.push_back({std::move(Fault), Cpp});
  };
  Compare(Call.Syntax->Result,
          Target ? CppParameter{Target->Type, Target->At} : CppParameter(),
          Call.isVariable() ? Usage::Variable : Usage::Result);
  if (Call.isVariable())
    return Faults;

  const size_t InResult = Faults.Misfits.size();
  std::optional<ArrayRef<CppParameter>> Rest;
  if (Target)
    Rest = CallLayout(Call, *Target).Parameters;
  if (Rest && takesSelfLast(Call, *Target, Types))
    Rest = Target->Parameters.drop_back().take_back(Rest->size());
  for (const Slot &Script : Call.Syntax->Parameters) {
    Compare(Script, Rest ? Rest->front() : CppParameter(), Usage::Parameter);
    if (Rest)
      Rest = Rest->drop_front(takesAnyType(Script) ? 2 : 1);
  }

  ArrayRef<SlotMisfit> Pair = ArrayRef(Faults.Misfits).drop_front(InResult);
  if (Rest && Pair.size() == 2 && Pair[0].Script != Pair[1].Script &&
      belongsTo(*Pair[0].Script, Pair[1].Counterpart, Call, *Target, Context) &&
      belongsTo(*Pair[1].Script, Pair[0].Counterpart, Call, *Target, Context)) {
    Faults.Swap = Pair.vec();
    Faults.Misfits.resize(InResult);
  }
  return Faults;
}

TypeFaultsByBind findTypeFaults(const Facts &Model, const TypeCatalog &Types) {
  TypeFaultsByBind Result;
  for (const Bind &Call : Model.Binds) {
    if (!Call.Text)
      continue;
    TypeFaults Faults = compareTypes(Call, calledTarget(Call), Types);
    if (Faults.empty())
      continue;
    Faults.FitsRealFunction =
        calledTarget(Call) && Call.Cast &&
        CallLayout(Call, Call.Cast->RealFunction).Parameters &&
        compareTypes(Call, &Call.Cast->RealFunction, Types).empty();
    Result[&Call] = std::move(Faults);
  }
  return Result;
}

} // namespace bindcheck
