const words = (list: string) => new Set(list.trim().split(/\s+/));

/** The TeX commands that draw a symbol, or draw all of their arguments at a size that can be read. */
const DRAWING = words(`
  alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi varpi rho varrho sigma
  varsigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega
  frac dfrac tfrac binom choose over sqrt sum prod int iint iiint oint lim limsup liminf limits nolimits sup inf min max
  arg log ln lg exp sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh det dim ker deg gcd Pr mod bmod pmod
  times cdot div pm mp ast star circ bullet oplus ominus otimes odot cap cup bigcap bigcup setminus wedge vee land lor
  le leq ge geq leqslant geqslant lt gt ne neq ll gg approx sim simeq cong equiv propto prec succ preceq succeq coloneqq
  in notin ni subset subseteq supset supseteq mid parallel perp top bot vdash models not neg lnot forall exists
  to gets mapsto implies iff leftarrow rightarrow leftrightarrow Leftarrow Rightarrow Leftrightarrow longrightarrow
  uparrow downarrow infty partial nabla emptyset varnothing ell hbar prime dagger angle triangle square Re Im colon
  dots ldots cdots vdots ddots quad qquad left middle right big Big bigg Bigg bigl bigr Bigl Bigr displaystyle textstyle
  langle rangle lfloor rfloor lceil rceil lbrace rbrace lvert rvert lVert rVert vert Vert backslash
  hat widehat bar overline underline tilde widetilde vec dot ddot overbrace underbrace overset underset stackrel boxed
  text textbf textit textrm texttt mathrm mathbf mathit mathsf mathtt mathbb mathcal mathfrak mathscr boldsymbol
  operatorname hline tag
`);

const ENVIRONMENT = String.raw`\\+(?:begin\{array\}\{[lcr| ]*\}|end\{array\}|(?:begin|end)\{(?:[pbBvV]?matrix|cases|align(?:ed)?|gather(?:ed)?|equation|split)\*?\})`;
/** Negative spaces in a row push what follows over what came before. */
const COMMAND = new RegExp(String.raw`${ENVIRONMENT}|\\+(?:([a-z]+)|(!\s*\\+!))?`, "gi");
/** After one of these, a command that is known may draw anything or nothing, in later formulas too. */
const DEFINING = /\\(?:[egx]?def|let|(?:re)?new[a-z]+|Declare[a-z]+|require)(?![a-z])/i;

/** Opens as GitHub's does, so that prices and shell prompts are no formulas. */
export const FORMULA = /\$\$[^$]+(?:\$[^$]+)*\$\$|\$(?=[^\s$])[^$]+\$(?!\w)/g;

/** The formulas of one text, in order. */
export class Maths {
  #isRedefined = false;

  /** A formula up to the first command that is not known to draw. Of a writer's, only comments go. */
  drawn(tex: string, { isFenced, isOutsiders }: { isFenced: boolean; isOutsiders: boolean }): string {
    // Outside code, Markdown takes one backslash of each pair, and that of `\%`, before TeX sees them.
    const comment = isFenced ? /(?<!\\)((?:\\\\)*)%.*/g : /(?<!\\)((?:\\{4})*)\\?%.*/g;
    const text = tex.replace(comment, "$1");
    if (!isOutsiders) return text;
    if (this.#isRedefined) return "";
    this.#isRedefined = DEFINING.test(text);
    const unknown = [...text.matchAll(COMMAND)].find(
      ([command, name, overlap]) =>
        overlap ?? (name && !DRAWING.has(name) && !(isFenced && /^(\\\\)+\w/.test(command))),
    );
    return text.slice(0, unknown?.index);
  }
}
