"""The words that tell whether a full stop ends a sentence, for each language."""

from typing import NamedTuple


class Lexicon(NamedTuple):
    """Abbreviations are listed without their last full stop."""

    leading: frozenset[str]  # never end a sentence: "Mr."
    numbering: frozenset[str]  # in lower case; abbreviations only before a number: "No. 5"
    short: frozenset[str]  # end a sentence only before one of the openers: "Oct."
    trailing: frozenset[str]  # end a sentence before most capitals: "etc."
    openers: frozenset[str]  # seldom have a capital but at the start of a sentence
    ellipsis_ends: bool  # before any capital: Vietnamese closes a list with one, where English has "etc."


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_ENGLISH = Lexicon(
    leading=_set("""
        Mr Mrs Ms Mx Messrs Mme Mlle Prof Profs Drs Gen Gov Govs Sen Sens Rep Reps Rev Revd Hon Rt Lt Lieut Col Maj
        Capt Sgt Cpl Pvt Pfc Spc Adm Cmdr Cdr Brig Det Insp Supt Pres Amb Atty Asst Msgr Fr Mt Ft Ste MR MRS DR PROF
        GEN GOV SEN REP REV HON LT COL CAPT SGT P.S PS PVT
        e.g E.g i.e I.e eg ie cf Cf viz vs Vs v a.k.a w.r.t incl excl esp approx Approx TP Tp TS ThS GS PGS
    """),
    numbering=_set("""
        no nos fig figs vol vols p pp ch chap sec secs sect art arts para paras eq eqs eqn tab ref refs op ex prop
        ver rev ed est c ca ext tel pt rm apt ste fl rs nr stat reg app suppl max min ps matt cor b d mar sat sun
    """),
    short=_set("""
        Dr St ST Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Mon Tue Tues Wed Thu Thur Thurs Fri Ave Blvd Rd Hwy
        Dept dept Univ Assn Assoc Inst Govt govt Natl Intl Mfg Bros Jr Sr Esq Ph.D PhD Pub Fed Cir Supp Proc Conf
        Calif Fla Ariz Colo Conn Ill Mass Mich Minn Okla Tenn Wis Ala Ga Ky Md Mo Neb Nev Ore Pa Va Vt Wash Wyo Kan
        Fig Figs Eq Sec Vol Ch al ed eds pp ibid resp avg misc sp spp var sq cu tbsp tsp
    """),
    trailing=_set("etc a.m p.m A.M P.M Inc Corp Co Cos Ltd Pty Plc plc ft lb lbs oz hr hrs min mins yr yrs mi"),
    openers=_set("""
        A An The This That These Those There Here It Its He His Him She Her They Their Them We Our You Your I My
        But And Or Yet So Nor However Meanwhile Moreover Furthermore Nevertheless Nonetheless Instead Still Also
        Then Now Thus Therefore Hence Later Earlier Today Yesterday Tomorrow Finally Overall Indeed Otherwise
        If When While Where Whether Although Though Because Since Unless Until Once After Afterwards Before During
        As At By For From In Of On To With Without Within Among Under Over About According Despite Between Through
        What Which Who Why How Is Are Was Were Does Did Has Have Had Can Could Would Should Let Please Yes No Not
        Some Many Most More Much Few Several Both Each Every All Any Another Other Others Such Neither Either None
        One Two Three Four Five Last Only Even Just Perhaps Maybe Nobody Everyone Someone Nothing Everything Like
        Mr Mrs Ms Dr Officials Authorities Analysts Critics Experts Researchers Investigators Prosecutors People
        Residents Doctors Shares Sales Prices Results Unfortunately Recently Currently Similarly Additionally
    """),
    ellipsis_ends=False,
)

_VIETNAMESE = Lexicon(
    leading=_set("TP Tp tp TX Tx TT TS Ts ThS Ths Th.S GS Gs PGS BS Bs KS LS KTS TSKH NXB Nxb Q Mr Mrs Ms Dr St vs"),
    numbering=_set("tr no p q đ"),
    short=_set("Ch Gh Kh Ng Ngh Nh Ph Qu Th Tr Jr"),  # also the initials by which the press hides a name
    trailing=_set("v.v vv etc Inc Corp Co Ltd"),
    openers=_set("""
        Ông Bà Cô Chị Họ Tôi Chúng Người Các Những Mọi Một Nhiều Đây Đó Điều Việc Này Khi Sau Trước Trong Tại Theo
        Tuy Nhưng Và Vì Do Nếu Để Với Từ Đến Ngoài Bên Cũng Còn Hiện Lúc Ngày Năm Tối Qua Vào Ở Có Không Vụ Cả Thấy
    """),
    ellipsis_ends=True,
)

LEXICONS = {"en": _ENGLISH, "vi": _VIETNAMESE}
