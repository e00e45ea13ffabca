#include "support/Reporter.h"
#include "base/Assert.h"
#include "base/Wording.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace bindcheck {

static uint32_t offsetIn(const Literal &Text, StringRef Part) {
  BINDCHECK_ASSERT(Text.Value.begin() <= Part.begin() &&
                       Part.end() <= Text.Value.end(),
                   "the token must point into the literal");
  return Part.begin() - Text.Value.begin();
}

static const LiteralPiece *pieceAt(ArrayRef<LiteralPiece> Pieces,
                                   uint32_t Byte) {
  BINDCHECK_ASSERT(!Pieces.empty() && Pieces.front().Begin <= Byte,
                   "the pieces must cover the literal");
  return std::prev(partition_point(
      Pieces, [Byte](const LiteralPiece &P) { return P.Begin <= Byte; }));
}

static Position positionIn(const LiteralPiece &Piece, uint32_t Byte) {
  return Piece.IsVerbatim ? Piece.At + (Byte - Piece.Begin) : Piece.At;
}

Report &Report::effect(Severity Harm, const Twine &Message) {
  BINDCHECK_ASSERT(Result.Notes.empty(), "the effect is the first note");
  Result.Harm = Harm;
  return note(Result.At, Message + " (severity: " + nameOf(Harm) + ")");
}

Report &Report::note(Location At, const Twine &Message) {
  return note(Model->position(At), Message);
}

Report &Report::note(Position At, const Twine &Message) {
  std::string Text = printable(Message.str());
  if (At && !Text.empty())
    Result.Notes.push_back({At, std::move(Text)});
  return *this;
}

Report &Report::about(const Twine &Detail) {
  Result.Subject += ": " + printable(Detail.str());
  return *this;
}

Report &Report::duplicates(const Site &First, Position At) {
  Result.Duplicate = {At, printable(First.Subject)};
  return *this;
}

Report &Report::breaksMacro() {
  BINDCHECK_ASSERT(Origin.Macro, "the site must be a macro's argument");
  BreaksMacro = true;
  return *this;
}

Report &Report::followsFromRegistration(bool IsSo) {
  FollowsFromRegistration = IsSo;
  return *this;
}

Report &Report::pastLimit(bool IsPastLimit) {
  Result.IsPastLimit = IsPastLimit;
  return *this;
}

Report &Report::edit(Position At, size_t Length, StringRef New) {
  IsFixBroken |= !At || At.File->IsSystem;
  // Tools refuse edits that touch, so those become one.
  if (!Result.Fix.empty() &&
      Result.Fix.back().At + Result.Fix.back().Length == At) {
    Result.Fix.back().Length += Length;
    Result.Fix.back().Replacement += New;
    return *this;
  }
  Edit Change{At, static_cast<uint32_t>(Length), New.str()};
  if (!is_contained(Result.Fix, Change))
    Result.Fix.push_back(std::move(Change));
  return *this;
}

Report &Report::replace(const Argument &Old, StringRef New) {
  IsFixBroken |= Old.EditableLength == 0;
  return edit(Model->position(Old.At), Old.EditableLength, New);
}

Report &Report::insert(Location At, StringRef Text) {
  return edit(Model->position(At), 0, Text);
}

Report &Report::replaceInString(StringRef Old, StringRef New) {
  const Literal &Text = Origin.Text;
  BINDCHECK_ASSERT(Text, "the site must be in a string");
  const LiteralPieces Pieces = Model->Source->pieces(Text);
  // A removal takes the blanks before its token along, unless they were written
  // in another piece of the string.
  if (New.empty() && pieceAt(Pieces, offsetIn(Text, Old)) !=
                         pieceAt(Pieces, offsetIn(Text, Old.ltrim())))
    Old = Old.ltrim();
  uint32_t Begin = offsetIn(Text, Old);
  // An insertion belongs to the byte before it, if there is one.
  uint32_t First = Old.empty() && Begin > 0 ? Begin - 1 : Begin;
  const LiteralPiece *Piece = pieceAt(Pieces, First);
  IsFixBroken |=
      !Piece->IsVerbatim || Piece->HasUnreadUse ||
      New.find_first_of("\"\\\n") != New.npos ||
      (!Old.empty() && pieceAt(Pieces, Begin + Old.size() - 1) != Piece);
  append_range(Result.FixCarriers, Piece->Carriers);
  StringEdits.push_back({Old, New.str()});
  return edit(positionIn(*Piece, Begin), Old.size(), New);
}

Report &Reporter::add(CheckId Check, Site Origin, const Twine &Message) {
  Report &Draft = Reports.emplace_back(Model, std::move(Origin));
  Draft.Result.Check = Check;
  Draft.Result.Subject = printable(Draft.Origin.Subject);
  Draft.Result.Message = printable(Message.str());
  if (Draft.Origin.Text) {
    placeInString(Draft);
  } else {
    Draft.Result.At = Model.position(Draft.Origin.At);
    Draft.Result.Length = Draft.Origin.Length;
    Draft.NoLint = Model.Source->noLintInMacros(Draft.Origin.At);
  }
  return Draft;
}

Position Reporter::find(const Literal &Text, StringRef Token) const {
  uint32_t Byte = offsetIn(Text, Token);
  return positionIn(*pieceAt(Model.Source->pieces(Text), Byte), Byte);
}

/// Whether a wrong argument of the BIND can make text from the macro's body
/// wrong too, as a wrong count or a script type that does not parse can.
static bool spoilsBody(const WrapperBind &Macro,
                       ArrayRef<LiteralPiece> Pieces) {
  if (!Macro.BoundWrapper ||
      Macro.BoundWrapper->IsMulticast != Macro.IsMulticast ||
      Macro.BoundWrapper->Parameters.size() != Macro.Parameters.size())
    return true;
  return any_of(Pieces, [](const LiteralPiece &P) { return P.IsArgument; }) &&
         any_of(Macro.ScriptTypes, [](const ScriptArgument &Script) {
           return Script.Syntax.Error;
         });
}

void Reporter::placeInString(Report &Draft) const {
  const Site &Origin = Draft.Origin;
  const LiteralPieces Pieces = Model.Source->pieces(Origin.Text);
  const uint32_t Byte = offsetIn(Origin.Text, Origin.Token);
  const LiteralPiece *Piece = pieceAt(Pieces, Byte);
  Draft.Result.At = positionIn(*Piece, Byte);
  // A token that is missing is shown on the byte after it.
  if (Origin.Token.empty())
    Draft.Result.Length = 1;
  else if (Piece->IsVerbatim && Piece != &Pieces.back())
    Draft.Result.Length =
        std::min<uint32_t>(Origin.Token.size(), Piece[1].Begin - Byte);
  Draft.PieceAt = Piece->At;
  Draft.NoLint = Piece->NoLint;
  const WrapperBind *Macro =
      Origin.Call ? Origin.Call->When.Run->Macro : nullptr;
  if (!Macro)
    return;

  // In a BIND, the string is joined from the macro's body and its arguments:
  //   "void Execute(" #ScriptType " " #Name ")"
  Draft.DependsOnArguments = Piece->IsArgument || spoilsBody(*Macro, Pieces);
  if (Piece->IsArgument) {
    // A parameter's name that script reserves is the one fault of an argument
    // that no other check finds.
    for (const Parameter &Param : Macro->Parameters)
      if (Draft.Result.Check == CheckId::DeclarationSyntax &&
          Param.Name.Text == Origin.Token) {
        Draft.Result.At = Model.position(Param.Name.At);
        Draft.Result.Length = Param.Name.EditableLength;
        Draft.Result.Subject = Site::argument(*Macro, Param.Name).Subject;
        Draft.about("parameter " + Param.Name.Text);
        return;
      }
    // Anything else is the fault of the body around the argument.
    auto IsBody = [](const LiteralPiece &P) { return !P.IsArgument; };
    const LiteralPiece *Body = std::find_if(Piece, Pieces.end(), IsBody);
    if (Body == Pieces.end())
      Body = find_if(Pieces, IsBody);
    if (Body != Pieces.end())
      Draft.Result.At = (Piece = Body)->At;
    Draft.Result.Length = 1;
    Draft.IsFixBroken = true;
  }
  Draft.ExpandedAt = Macro->Name.At;
  // All the BINDs share this fault, so its subject names none of them.
  uint32_t End = Piece + 1 == Pieces.end() ? Piece->Begin : Piece[1].Begin;
  Draft.Result.Subject =
      "macro body: " +
      printable(normalize(Origin.Text.Value.slice(Piece->Begin, End)));
}

} // namespace bindcheck
