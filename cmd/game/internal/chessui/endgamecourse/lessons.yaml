# The lessons of "AP finales", in order. docs/reference/endings.md explains each field.
#
# A piece is a letter as in FEN (capitals are White) and the rectangle where it may
# stand. The player has White to win, and Black to hold. A position may be mirrored,
# so a method names ranks but no files.

- names: [deux-tours, two-rooks]
  title: {fr: Le mat avec deux tours, en: Mate with two rooks}
  method:
    fr:
      - Une tour barre une rangée. L'autre fait échec sur la rangée du roi, qui recule.
      - Recommencez, une tour après l'autre, comme on monte un escalier, jusqu'au bord.
      - Si le roi s'approche d'une tour, envoyez-la à l'autre bout de sa rangée.
    en:
      - One rook bars a rank. The other checks on the king's rank, and the king steps back.
      - Do it again, one rook after the other, as on a ladder, up to the edge.
      - If the king comes near a rook, send it to the far end of its rank.
  exercises:
    - {goal: mate, pieces: Kc1-h1 Ra5 Rb2-b4 kf6-h6, mate: [3, 3]}
    - {goal: mate, pieces: Kd1-h1 Ra1-a2 Rb1-b2 kd4-f5, mate: [5, 7]}

- names: [mat-dame, queen-mate]
  title: {fr: Le mat avec la dame, en: Mate with the queen}
  method:
    fr:
      - "Placez la dame à un saut de cavalier du roi, et suivez-le : sa cage rétrécit."
      - Quand il est au bord, laissez-lui deux cases, sinon c'est pat.
      - Amenez alors votre roi tout près, et matez avec la dame.
    en:
      - "Put the queen a knight's move from the king, and follow it: its box shrinks."
      - Once it is on the edge, leave it two squares, or it is stalemate.
      - Then bring your king close, and mate with the queen.
  exercises:
    - {goal: mate, pieces: Kc4-f5 Qd5-e7 kg8-h8, mate: [2, 4], trap: stalemates}
    - {goal: mate, pieces: Ka1-h2 Qa1-h2 kc4-f6, mate: [7, 9]}

- names: [mat-tour, rook-mate]
  title: {fr: Le mat avec la tour, en: Mate with the rook}
  method:
    fr:
      - La tour coupe le roi. Approchez le vôtre.
      - "Quand les rois se font face, faites échec : il recule d'une rangée. Au bord, c'est mat."
      - S'ils sont à un saut de cavalier, attendez d'un coup de tour sur sa rangée. Éloignez-la si on l'attaque.
    en:
      - The rook cuts the king off. Bring yours up.
      - "When the kings face each other, check: it steps back a rank. On the edge, that is mate."
      - If they are a knight's move apart, wait with the rook along its rank. Move it away if it is attacked.
  exercises:
    - {goal: mate, pieces: Kc5-f6 Ra7-b7 ke8-g8, mate: [3, 5]}
    - {goal: mate, pieces: Kc2-f4 Ra1-h2 kc5-f7, mate: [9, 13]}

- names: [carre, square]
  title: {fr: Le carré du pion, en: The square of the pawn}
  method:
    fr:
      - Tracez un carré dont un côté va du pion à sa case de promotion.
      - Si le roi peut y entrer, il rattrape le pion. Sinon, le pion passe tout seul.
      - "Un pion qui n'a pas bougé saute deux cases : comptez-le une case plus haut."
    en:
      - Draw a square with one side from the pawn to where it promotes.
      - If the king can step into it, it catches the pawn. If not, the pawn gets through alone.
      - "A pawn that has not moved jumps two squares: count it one square further on."
  exercises:
    - {goal: hold, pieces: Kf1-h1 Pa4-b5 ke3-h6, idea: enters-square, good: 2}
    - {goal: win, pieces: Kf1-h1 Pa2-b2 kf2-h4, idea: outruns-king, good: 1}
    - {goal: hold, pieces: Kh1 Pa3-b4 ke2-h3, idea: enters-square, good: 1}

- names: [cases-cles, key-squares]
  title: {fr: Les cases clés, en: Key squares}
  method:
    fr:
      - Les trois cases situées deux rangées devant le pion sont ses cases clés. Dès la rangée 5, celles juste devant lui comptent aussi.
      - Si votre roi en atteint une, le pion ira à dame.
      - "Le roi d'abord, donc : pousser le pion éloigne ses cases clés."
    en:
      - The three squares two ranks ahead of the pawn are its key squares. From rank 5 on, those just ahead of it count too.
      - If your king reaches one, the pawn will queen.
      - "So the king goes first: pushing the pawn moves its key squares away."
  exercises:
    - {goal: win, pieces: Kc5-f5 Pc4-f4 kb8-g8, idea: takes-key-square, trap: pushes-too-soon}
    - {goal: win, pieces: Kb2-g4 Pc3-f4 kb7-h8, idea: heads-for-key-square, good: 1}

- names: [opposition]
  title: {fr: L'opposition, en: The opposition}
  method:
    fr:
      - "Deux rois face à face, une case entre eux : celui qui doit jouer cède le passage. L'autre a l'opposition."
      - Prenez-la, votre roi devant son pion. Quand le roi adverse s'écarte, avancez de l'autre côté.
      - Ne poussez le pion que derrière votre roi.
    en:
      - "Two kings face to face, one square between them: the one that must move gives way. The other has the opposition."
      - Take it, with your king ahead of its pawn. When the other king steps aside, go forward on the other side.
      - Push the pawn only behind your king.
  exercises:
    - {goal: win, pieces: Kc4-f4 Pc4-f4 kc7-f7, idea: takes-opposition, good: 1}
    - {goal: win, pieces: Kc3-f3 Pc3-f3 kc6-f6, idea: takes-opposition, good: 1}

- names: [reserve, spare-move]
  title: {fr: Le coup de réserve, en: The spare move}
  method:
    fr:
      - Les rois se font face, et c'est à vous. Bouger le roi céderait l'opposition.
      - "Mais un pion resté en arrière peut avancer d'un pas : c'est alors à l'adversaire de s'écarter."
      - Passez ensuite du côté qu'il a quitté.
    en:
      - The kings face each other, and it is your move. Moving the king would give up the opposition.
      - "But a pawn that has stayed behind can take one step: then the other king must step aside."
      - Go forward on the side that it has left.
  exercises:
    - {goal: win, pieces: Kc5-f5 Pc3-f3 kc7-f7, idea: takes-opposition}
    - {goal: win, pieces: Kb4-g4 Pb2-g2 kb6-g6, idea: takes-opposition, trap: pushes-too-soon}

- names: [roi-seul, lone-king]
  title: {fr: Tenir avec le roi seul, en: Holding with a lone king}
  method:
    fr:
      - Restez devant le pion, et interdisez ses cases clés au roi adverse.
      - S'il avance, mettez-vous en face de lui.
      - "S'il faut reculer, reculez tout droit, sur la colonne du pion : vous pourrez faire face des deux côtés. Cela finit par un pat."
    en:
      - Stay in front of the pawn, and keep the other king from its key squares.
      - When it comes forward, face it.
      - "When you must go back, go straight back, on the pawn's file: you can then face it on either side. It ends in stalemate."
  exercises:
    - {goal: hold, pieces: Kc5-f5 Pc6-f6 kc7-f7, good: 1, trap: loses-opposition}
    - {goal: hold, pieces: Kc4-f5 Pc3-f4 kb6-g8, idea: takes-opposition, good: 1}

- names: [pion-tour, rook-pawn]
  title: {fr: Le pion de la tour, en: The rook's pawn}
  method:
    fr:
      - "Un pion du bord ne gagne pas si le roi adverse atteint son coin : on ne l'en chasse pas sans faire pat."
      - Pour tenir, courez vers ce coin.
      - "Pour gagner, barrez-lui la route : votre roi doit arriver à la rangée 7, sur la colonne voisine du pion."
    en:
      - "A pawn on the edge does not win if the other king reaches its corner: it cannot be driven out without stalemate."
      - To hold, run for that corner.
      - "To win, bar its way: your king must get to rank 7, on the file next to the pawn."
  exercises:
    - {goal: hold, pieces: Ka5-c6 Pa4-a5 kd6-e8, idea: heads-for-corner, good: 2}
    - {goal: win, pieces: Ka5-c6 Pa4-a5 kd7-f8, good: 1, trap: lets-into-corner}

- names: [gare-au-pat, beware-stalemate]
  title: {fr: Promouvoir sans faire pat, en: Promoting without stalemate}
  method:
    fr:
      - Avant de promouvoir, regardez s'il restera un coup au roi adverse.
      - Si une dame fait pat, prenez une tour, ou améliorez d'abord votre roi.
      - "Près d'un coin, même un pas du pion ou du roi peut faire pat : comptez ses cases à chaque coup."
    en:
      - Before you promote, see whether the other king will have a move.
      - If a queen stalemates, take a rook, or improve your king first.
      - "Near a corner, even a step by the pawn or the king can stalemate: count its squares at each move."
  exercises:
    - {goal: mate, pieces: Kb5-d7 Pb7-c7 ka6-a8, idea: avoids-stalemate, mate: [2, 8]}
    - {goal: win, pieces: Kc7-c8 Pb5 ka8, trap: stalemates}
    - {goal: win, pieces: Ka5-d6 Pb5-c6 ka7-c8, trap: stalemates}

- names: [mauvais-fou, wrong-bishop]
  title: {fr: Le mauvais fou, en: The wrong bishop}
  method:
    fr:
      - Avec un pion de la tour, un fou qui n'est pas de la couleur du coin ne peut pas en chasser le roi.
      - Pour tenir, gagnez ce coin et restez-y, même avec un fou et un pion de moins.
      - Pour gagner, barrez la route du coin avec le fou, le roi et le pion.
    en:
      - With a rook's pawn, a bishop that is not of the corner's colour cannot drive the king out of it.
      - To hold, reach that corner and stay there, though you are a bishop and a pawn down.
      - To win, bar the way to the corner with the bishop, the king and the pawn.
  exercises:
    - {goal: hold, pieces: Kb4-d6 Bc1-h6 Pa4-a5 kd7-e8, idea: heads-for-corner, good: 1}
    - {goal: win, pieces: Kb5-c6 Bc1-h6 Pa5-a6 kc8-d8, idea: shuts-out-of-corner, good: 2, mate: [1, 14]}

- names: [dame-pion, queen-pawn]
  title: {fr: Dame contre pion, en: Queen against pawn}
  method:
    fr:
      - "Ne laissez jamais le pion passer : approchez la dame en faisant échec, ou en le clouant."
      - Attaquez-le de près, pour obliger son roi à se mettre devant lui.
      - "Le pion est alors bloqué : avancez votre roi d'un pas. Recommencez jusqu'à le prendre."
    en:
      - "Never let the pawn through: bring the queen closer with checks, or by pinning it."
      - Attack it from close by, to force its king in front of it.
      - "The pawn is then blocked: bring your king one step up. Repeat until you can take it."
  exercises:
    - {goal: win, pieces: Kb4-g6 Qd3-e3 pd2-e2 kc1-f1, idea: forces-king-in-front}
    - {goal: win, pieces: Kb6-g7 Qa7-h8 pd2-e2 kc2-f2, mate: [11, 16], trap: allows-promotion}

- names: [pion-fou, bishop-pawn]
  title: {fr: Pion contre dame, en: Pawn against queen}
  method:
    fr:
      - À un pas de la promotion, le pion du fou tient contre la dame, si l'autre roi est loin.
      - "Sur un échec, ne vous mettez pas devant le pion : allez dans le coin. Si la dame le prend, c'est pat !"
      - Sinon, menacez sans cesse de faire dame.
    en:
      - One step from promotion, a bishop's pawn holds against the queen, if the other king is far away.
      - "When checked, do not step in front of the pawn: go into the corner. If the queen takes it, it is stalemate!"
      - Otherwise, keep threatening to queen.
  exercises:
    - {goal: hold, pieces: Kd4-g5 Qb3 pc2 kb1, idea: plays-for-stalemate, good: 1}
    - {goal: hold, pieces: Ke5-h7 Qb4-b7 pc2 kb1-b2, trap: blocks-own-pawn}

- names: [tour-pion, rook-against-pawn]
  title: {fr: Tour contre pion, en: Rook against pawn}
  method:
    fr:
      - "Seule, la tour arrête le pion mais doit se donner pour lui : il faut votre roi. Ramenez-le sans perdre un temps."
      - "Si le roi adverse est encore en arrière, coupez-le sur la rangée 5 : le pion qui avance seul est perdu."
    en:
      - "Alone, the rook stops the pawn but must give itself up for it: your king is needed. Bring it back without losing a tempo."
      - "If the other king is still behind, cut it off along rank 5: a pawn that goes on alone is lost."
  exercises:
    - {goal: win, pieces: Kd4-g6 Ra8-h8 pb4-c4 kb4-c5, idea: approaches, good: 3, mate: [1, 18]}
    - {goal: win, pieces: Kf8-h8 Rf6-h7 pa5-b6 ka6-b7, idea: cuts-off, trap: lets-king-through}

- names: [deux-fous, two-bishops]
  title: {fr: Le mat avec deux fous, en: Mate with two bishops}
  method:
    fr:
      - Côte à côte, les fous forment un mur que le roi ne franchit pas.
      - Avancez votre roi, puis le mur, jusqu'au bord, puis vers un coin.
      - Mettez votre roi à un saut de cavalier du coin. Un fou fait échec, l'autre mate. Gare au pat !
    en:
      - Side by side, the bishops make a wall that the king cannot cross.
      - Bring your king up, then the wall, to the edge and then towards a corner.
      - Put your king a knight's move from the corner. One bishop checks, the other mates. Beware of stalemate!
  exercises:
    - {goal: mate, pieces: Kb6-c6 Bc4-f7 Bc4-f7 ka8-c8, mate: [3, 5]}
    - {goal: mate, pieces: Kc3-f4 Bc1-d3 Be1-f3 kc6-f7, mate: [11, 15]}

- names: [fou-cavalier, bishop-knight]
  title: {fr: Le mat avec fou et cavalier, en: Mate with bishop and knight}
  method:
    fr:
      - Le mat ne se force que dans un coin de la couleur du fou. Le roi fuit donc vers un autre.
      - Chassez-le le long du bord, votre roi à deux rangées de lui. Le fou lui ôte les cases d'une couleur, le cavalier celles de l'autre, en dessinant un W.
      - Vous avez 50 coups.
    en:
      - Mate can be forced only in a corner of the bishop's colour. So the king runs to another.
      - Drive it along the edge, with your king two ranks from it. The bishop takes away the squares of one colour, and the knight those of the other, tracing a W.
      - You have 50 moves.
  exercises:
    - {goal: mate, pieces: Kb6-c6 Bc4-g7 Nb4-e7 ka8-c8, mate: [4, 6]}
    - {goal: mate, pieces: Kf6 Bb1-f5 Ne5 kh8, mate: [17, 22]}

- names: [dame-tour, queen-rook]
  title: {fr: Dame contre tour, en: Queen against rook}
  method:
    fr:
      - Poussez le roi au bord, avec votre roi et votre dame. Sa tour reste collée à lui.
      - "Attendez alors d'un coup : obligée de jouer, la tour s'éloigne."
      - Faites échec jusqu'à attaquer à la fois le roi et la tour. Gare au pat, si la dame est trop près.
    en:
      - Push the king to the edge, with your king and queen. Its rook keeps close to it.
      - "Then wait one move: the rook has to move, and goes away."
      - Check until you attack the king and the rook at once. Beware of stalemate, if the queen is too close.
  exercises:
    - {goal: win, pieces: Kc5-e6 Qa1-h6 ra1-h3 ka7-d8, idea: wins-piece, mate: [5, 12]}
    - {goal: win, pieces: Kc6 Qa1-e5 rb7 kb8, mate: [7, 11]}

- names: [lucena]
  title: {fr: La position de Lucena, en: Lucena's position}
  method:
    fr:
      - Votre roi bouche la route de son pion. Écartez d'abord le roi adverse par un échec.
      - Montez la tour à la rangée 4, puis sortez le roi.
      - "Sous les échecs, descendez en zigzag près du pion jusqu'à la rangée 5 : la tour s'interpose. C'est le pont."
    en:
      - Your king blocks its own pawn. First drive the other king away with a check.
      - Lift the rook to rank 4, then bring the king out.
      - "Under the checks, zigzag down near the pawn to rank 5: the rook steps in between. That is the bridge."
  exercises:
    - {goal: win, pieces: Kb8 Pb7 Rc1 kd8 ra2-a3}
    - {goal: win, pieces: Kd8 Pd7 Re1 kf7 rc2-c3}

- names: [philidor]
  title: {fr: La position de Philidor, en: Philidor's position}
  method:
    fr:
      - "Gardez le roi devant le pion, et la tour sur la rangée 6 : le roi adverse ne peut pas y monter."
      - Dès que le pion avance sur cette rangée, filez avec la tour tout au fond.
      - "Faites alors échec par-derrière, sans fin : le roi n'a plus d'abri."
    en:
      - "Keep your king in front of the pawn, and the rook on rank 6: the other king cannot step onto it."
      - As soon as the pawn advances to that rank, take the rook to the far end.
      - "Then check from behind, for ever: the king has no shelter left."
  exercises:
    - {goal: hold, pieces: Kd5 Pe5 Rh7 ke8 ra1-b3}
    - {goal: hold, pieces: Kb5 Pc5 Rg7-h7 kc8 rf1-f3}
