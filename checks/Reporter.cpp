#include "Reporter.h"
#include "Spelling.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

using namespace llvm;

namespace bindcheck {

static uint32_t offsetIn(const Literal &Text, StringRef Part) {
  return Part.begin() - Text.Value.begin();
}

static const LiteralPiece *pieceAt(ArrayRef<LiteralPiece> Pieces,
                                   uint32_t Byte) {
  return std::prev(partition_point(
      Pieces, [Byte](const LiteralPiece &P) { return P.Begin <= Byte; }));
}

static Position positionIn(const LiteralPiece &Piece, uint32_t Byte) {
  return Piece.IsVerbatim ? Piece.At + (Byte - Piece.Begin) : Piece.At;
}

Report &Report::effect(const Twine &Message) { return note(Made.At, Message); }

Report &Report::note(Location At, const Twine &Message) {
  return note(Known->position(At), Message);
}

Report &Report::note(Position At, const Twine &Message) {
  std::string Text = printable(Message.str());
  if (At && !Text.empty())
    Made.Notes.push_back({At, std::move(Text)});
  return *this;
}

Report &Report::refusal(bool IsRefusal) {
  Made.IsRefusal = IsRefusal;
  return *this;
}

Report &Report::edit(Position At, size_t Length, StringRef New) {
  IsFixBroken |= !At || At.File->IsSystem;
  // Tools refuse edits that touch, so those become one.
  if (!Made.Fix.empty() && Made.Fix.back().At + Made.Fix.back().Length == At) {
    Made.Fix.back().Length += Length;
    Made.Fix.back().Replacement += New;
    return *this;
  }
  Edit Added{At, static_cast<uint32_t>(Length), New.str()};
  if (!is_contained(Made.Fix, Added))
    Made.Fix.push_back(std::move(Added));
  return *this;
}

Report &Report::replace(const Argument &Old, StringRef New) {
  IsFixBroken |= Old.EditableLength == 0;
  return edit(Known->position(Old.At), Old.EditableLength, New);
}

Report &Report::insert(Location At, StringRef Text) {
  return edit(Known->position(At), 0, Text);
}

Report &Report::replaceInString(StringRef Old, StringRef New) {
  const LiteralPieces Pieces = Known->Source->pieces(Text);
  // The blanks before a token that goes may stay, if they are written
  // elsewhere.
  if (New.empty() && pieceAt(Pieces, offsetIn(Text, Old)) !=
                         pieceAt(Pieces, offsetIn(Text, Old.ltrim())))
    Old = Old.ltrim();
  uint32_t Begin = offsetIn(Text, Old);
  // An insertion belongs to the byte before it, if there is one.
  uint32_t First = Old.empty() && Begin > 0 ? Begin - 1 : Begin;
  const LiteralPiece *Piece = pieceAt(Pieces, First);
  IsFixBroken |=
      !Piece->IsVerbatim || New.find_first_of("\"\\\n") != New.npos ||
      (!Old.empty() && pieceAt(Pieces, Begin + Old.size() - 1) != Piece);
  return edit(positionIn(*Piece, Begin), Old.size(), New);
}

Report &Reporter::add(CheckId Check, Position At, const Twine &Message) {
  Reports.push_back(Report(Known));
  Report &Added = Reports.back();
  Added.Made.Check = Check;
  Added.Made.At = At;
  Added.Made.Message = printable(Message.str());
  Added.IsQuiet = !At;
  return Added;
}

Report &Reporter::add(CheckId Check, Location At, const Twine &Message) {
  return add(Check, Known.position(At), Message);
}

Report &Reporter::add(CheckId Check, const Invocation &In, const Argument &At,
                      const Twine &Message) {
  Faulty.insert(&In);
  return add(Check, At.At, Message);
}

/// Whether the expansion holds the compiler's guesses, such as another name for
/// one that it took for a typo.
static bool isGuessed(const WrapperBind &Macro) {
  return Macro.HasErrors || (Macro.Target && Macro.Target->HasErrors);
}

bool Reporter::isFaulty(const WrapperBind &Macro) const {
  return isGuessed(Macro) || Faulty.contains(&Macro) ||
         Faulty.contains(Macro.Target);
}

Report &Reporter::add(CheckId Check, const Bind &In, Location At,
                      const Twine &Message) {
  Report &Added = add(Check, At, Message);
  Added.IsOncePerPlace = true;
  Added.IsQuiet |= In.When.Run->Macro && isFaulty(*In.When.Run->Macro);
  return Added;
}

Position Reporter::find(const Literal &Text, StringRef Token) const {
  uint32_t Byte = offsetIn(Text, Token);
  return positionIn(*pieceAt(Known.Source->pieces(Text), Byte), Byte);
}

/// Whether the faults of a BIND's arguments can reach into the text of its
/// macro's body.
static bool spoilsBody(const WrapperBind &Macro,
                       ArrayRef<LiteralPiece> Pieces) {
  if (!Macro.Target || Macro.Target->IsMulticast != Macro.IsMulticast ||
      Macro.Target->Parameters.size() != Macro.Parameters.size())
    return true;
  return any_of(Pieces, [](const LiteralPiece &P) { return P.IsArgument; }) &&
         any_of(Macro.ScriptTypes,
                [](const ScriptArgument &Each) { return Each.Parsed.Error; });
}

Report &Reporter::add(CheckId Check, const Bind &In, const Literal &Text,
                      StringRef Token, const Twine &Message) {
  const LiteralPieces Pieces = Known.Source->pieces(Text);
  const LiteralPiece *Piece = pieceAt(Pieces, offsetIn(Text, Token));
  Report &Added =
      add(Check, positionIn(*Piece, offsetIn(Text, Token)), Message);
  Added.Text = Text;
  Added.PieceAt = Piece->At;
  Added.IsOncePerPlace = true;
  const WrapperBind *Macro = In.When.Run->Macro;
  if (!Macro)
    return Added;

  Added.IsQuiet |=
      isGuessed(*Macro) ||
      (isFaulty(*Macro) && (Piece->IsArgument || spoilsBody(*Macro, Pieces)));
  Added.ExpandedAt = Macro->Name.At;
  if (!Piece->IsArgument)
    return Added;
  // The arguments have had their own checks, all but a name that script
  // reserves. Anything else is the fault of the text around them.
  for (const Parameter &Each : Macro->Parameters)
    if (Check == CheckId::DeclarationSyntax && Each.Name.Text == Token) {
      Added.Made.At = Known.position(Each.Name.At);
      Added.ExpandedAt = Location::None;
      return Added;
    }
  auto IsBody = [](const LiteralPiece &P) { return !P.IsArgument; };
  const LiteralPiece *Body = std::find_if(Piece, Pieces.end(), IsBody);
  if (Body == Pieces.end())
    Body = find_if(Pieces, IsBody);
  if (Body != Pieces.end())
    Added.Made.At = Body->At;
  Added.IsFixBroken = true;
  return Added;
}

/// Counts the declarations that each of some pieces of string is part of.
static void countUses(const Facts &Known, std::map<Position, size_t> &Uses) {
  for (const Bind &Each : Known.Binds) {
    if (!Each.Text)
      continue;
    Position Last;
    for (const LiteralPiece &Piece : Known.Source->pieces(Each.Text))
      if (std::exchange(Last, Piece.At) != Piece.At)
        if (auto Wanted = Uses.find(Piece.At); Wanted != Uses.end())
          ++Wanted->second;
  }
}

std::vector<Finding> Reporter::finish() {
  std::vector<Report *> Sorted;
  std::map<Position, size_t> Uses;
  for (Report &Each : Reports) {
    if (Each.IsQuiet)
      continue;
    if (Each.IsFixBroken)
      Each.Made.Fix.clear();
    if (Each.Text && !Each.Made.Fix.empty())
      Uses.try_emplace(Each.PieceAt);
    Sorted.push_back(&Each);
  }
  if (!Uses.empty())
    countUses(Known, Uses);
  auto Key = [](const Report *Each) {
    // A token that is wrong for several C++ types goes to the more specific
    // check.
    CheckId Check = Each->Made.Check == CheckId::SignatureMismatch
                        ? CheckId::Float32
                        : Each->Made.Check;
    return std::tuple(Each->Made.At, Check,
                      Each->IsOncePerPlace ? StringRef()
                                           : StringRef(Each->Made.Message));
  };
  stable_sort(Sorted, [&](const Report *A, const Report *B) {
    return Key(A) < Key(B);
  });

  std::vector<Finding> Findings;

  for (ArrayRef<Report *> Rest = Sorted; !Rest.empty();) {
    Report &First = *Rest.front();
    ArrayRef<Report *> Same = Rest.take_while(
        [&](const Report *Each) { return Key(Each) == Key(&First); });
    Rest = Rest.drop_front(Same.size());
    First.note(First.ExpandedAt, "the macro is used here");
    Findings.push_back(First.Made);
    if (!First.Text || First.Made.Fix.empty())
      continue;
    // A string in a macro, template or helper serves many binds, and an edit to
    // it has to be right for every one.

    size_t Agreeing = count_if(Same, [&](const Report *Each) {
      return Each->Made.Fix == First.Made.Fix;
    });
    if (Agreeing < Uses[First.PieceAt])
      Findings.back().Fix.clear();
  }
  return Findings;
}

} // namespace bindcheck
