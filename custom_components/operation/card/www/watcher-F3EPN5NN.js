// Built from frontend/ by `npm run build`. Do not edit.
import{a as ue,b as ge}from"./chunk-VH7MCKV3.js";import"./chunk-V6XZVSIM.js";import"./chunk-7UR7OSHJ.js";import{a as y,b as $,c as ne,d as oe,e as _,f as ie,g as P,h as T,i as se,j as re,k as E,l as ae}from"./chunk-BMI6QDVJ.js";import{A as z,Ca as ee,D as L,Da as te,E as H,Ea as le,Fa as me,Ga as de,Ha as ce,Ia as pe,Ja as fe,Ka as he,La as be,Ma as xe,Na as ye,Oa as $e,a as l,b as I,c as V,d as s,da as A,ga as X,h as N,ha as J,i as c,j as F,k as v,ka as x,la as j,n as G,na as K,oa as S,pa as Q,q as u,qa as Y,r as U,ra as Z,s as D,u as b,xa as O,ya as W,z as k,za as B}from"./chunk-UWVTYTR6.js";var we=I(`:host{--page: #0b2229;--surface: #16383f;--text: #fff;--muted: #b4d3d3;--tint: #ffffff1a;height:100%}.big{position:relative;display:flex;flex-direction:column;height:100%;overflow:hidden;background:radial-gradient(at 50% 0,#14525a,var(--page) 75%);font-size:min(var(--box-width) / 64,var(--box-height) / 36);-webkit-user-select:none;user-select:none}.big>header{display:flex;flex:none;align-items:center;gap:1em;height:3.6em;padding:.4em 1.4em 0}h1{flex:1;overflow:hidden;font-size:2em;text-overflow:ellipsis;white-space:nowrap}nav{display:flex;flex:none;color:var(--muted);font-size:max(14px,.7em)}.notice{display:flex;align-items:center;gap:.4em;padding:.25em .7em;border-radius:.6em;background:var(--gold);color:var(--on-gold);font-size:1.3em;font-weight:700}main{display:grid;flex:1;grid-template:minmax(0,1fr) / 17em minmax(0,1fr) 19em;gap:.9em;min-height:0;padding:.2em 1.2em 1.2em}main.no-board{grid-template-columns:17em minmax(0,1fr)}main.no-side{grid-template-columns:minmax(0,1.3fr) minmax(0,1fr)}main.no-side.no-board{grid-template-columns:minmax(0,1fr)}.no-side .side{display:none}.side{display:flex;flex-direction:column;gap:.6em;min-height:0}section{overflow:hidden;border-radius:1.1em;background:var(--surface)}section h2{display:flex;align-items:center;gap:.35em;font-size:1.3em}.stage{--surface: #fff;--text: #212121}.callout{font-size:2.2em}operation-tweezers+.callout{font-size:1.8em}.score{flex:none}.up{display:flex;flex:1 1 auto;flex-direction:column}.up header{flex:none;padding:.5em .8em .3em;background:var(--seat)}.up .badge{border-radius:50%;box-shadow:0 0 0 .12em #fff;font-size:.6em}.side :is(header,.next)>.name{display:-webkit-box;font-size:calc(23em / var(--letters));font-weight:900;line-height:1.2;overflow-wrap:anywhere;white-space:normal;-webkit-box-orient:vertical;-webkit-line-clamp:2}.tally{display:flex;flex:1;align-items:center;justify-content:space-evenly;gap:.4em;padding:.4em}.tally .ring{--seat: #4fd1c0;--bad: #ff8077;width:6.4em}.tally b{color:var(--gold);font-size:2.2em;line-height:1;text-align:center}.tally b:only-child{font-size:3em}.doing{display:flex;flex:none;align-items:center;justify-content:center;gap:.4em;min-height:2.6em;padding:0 .5em .3em;font-size:1.3em;font-weight:700;line-height:1.05;text-align:center}.doing .piece{padding:.1em;border-radius:.3em;background:#ffeeb3;font-size:1.4em}.up ol{padding:0 .4em .4em;font-size:1.15em}.up.result{justify-content:center;padding:1em}.up.result h2{display:block;color:var(--gold);font-size:2.6em;text-align:center}.next{flex:none;padding:.4em .8em}.next h2{color:var(--muted);font-size:1.15em}.side .next>.name{font-size:min(2.2em,23em / var(--letters));-webkit-line-clamp:1}.next p{overflow:hidden;color:var(--muted);font-size:1.2em;font-weight:700;text-overflow:ellipsis;white-space:nowrap}.next p bdi+bdi:before{content:" \\b7  "}.join{display:flex;flex:1 0 auto;flex-direction:column;align-items:center;justify-content:center;gap:.3em;padding:.4em;background:#fff;color:#0b2229;font-weight:900;text-align:center}.join p{font-size:1.8em}.qr{flex:none;width:16em}.up~.join{flex:none;flex-direction:row;padding:0 .4em 0 0}.up~.join .qr{width:10.4em}.up~.join p{flex:1;font-size:1.15em}.board{display:flex;flex-direction:column;gap:.5em;padding:.7em}.board h2{color:var(--gold);font-size:1.5em}.board h2>span{flex:1 0 auto}.board small{display:flex;align-items:center;gap:.3em;color:var(--muted);font-size:.62em}.ranks{display:grid;flex:1;grid-template:repeat(10,minmax(0,1fr)) / minmax(0,1fr);gap:.15em;min-height:0;font-size:1.4em}.ranks li{display:flex;align-items:center;gap:.4em;padding:0 .4em 0 .2em;border-radius:.5em;background:var(--tint)}.ranks .name.long{max-height:2.2em;font-size:.72em}.ranks [aria-current=true]{background:var(--accent)}.ranks b{flex:none;width:1.5em;border-radius:50%;line-height:1.5;text-align:center}.place-1,.place-2,.place-3{background:var(--gold);color:var(--on-gold)}.place-2{background:#d3d9de}.place-3{background:#e0a370}.fame .ranks{font-size:1.6em}.empty{flex:9;padding:1em;color:var(--muted);font-size:1.6em;font-weight:700;text-align:center}.board .scores{font-size:1.45em}.board .scores li{padding-block:.25em}.board .scores .badge{font-size:.75em}.board .cards{display:none}.board .vitals{font-size:1.15em}.left{margin-top:auto;color:var(--muted);font-size:1.3em;font-weight:700;text-align:center}.bracket{display:flex;gap:1em;padding:.8em}.bracket>div{display:flex;flex:1;flex-direction:column;gap:.4em}.bracket h2{justify-content:center;color:var(--gold);font-size:1.5em}.bracket ol{display:grid;flex:1;grid-auto-columns:minmax(0,1fr);align-items:center;gap:.2em .6em;font-size:1.3em}.bracket :is(.of-8,.of-16){grid-auto-flow:column;grid-template-rows:repeat(4,1fr);font-size:1.55em}.bracket .of-16{grid-template-rows:repeat(6,1fr);font-size:1.15em}.winners{display:flex;flex-direction:column;padding:.8em 1em 0}.winners h2{display:block;color:var(--gold);font-size:2.6em;line-height:1.1;text-align:center}.winners .stage{flex:1;border:0;background:none;box-shadow:none}.winners .podium{flex:none;font-size:1.6em}.big[data-fit~=along]{font-size:min(var(--box-width) / 39,var(--box-height) / 60)}[data-fit~=along] main{grid-template:minmax(0,1fr) 30em / 17em minmax(0,1fr)}[data-fit~=along] main>:nth-child(2){grid-area:1 / 1 / 2 / -1}[data-fit~=along] .no-side .board,[data-fit~=along] .no-board .side{grid-column:1 / -1}[data-fit~=along] main.no-board{grid-template-rows:33em minmax(0,1fr)}
`);var ke=10,ve=3;function C(n,i){let e=$(i,i.leaderboard.slice(0,ke));return s`<section class="board">
<h2>
${u("trophy")}<span>${n.say("big.top_ten")}</span>
${e.some(t=>t.little_one)?s`<small>${T(n)}${n.say("little_one")}</small>`:""}
</h2>
<ol class="ranks top">
${e.map((t,o)=>s`<li aria-current=${t.id===i.up?.guest}>
<b class="place-${o+1}">${o+1}</b>
${se(n,t)}${re(n,i,t)}
</li>`)}
</ol>
${e.length?"":s`<p class="empty">${n.say("party.no_runs")}</p>`}
</section>`}function ze(n,i){let{rounds:e}=i,t=_(i),o=e.length-t>ve?[e[t]]:e.slice(-ve);return s`<section class="bracket">
${o.map(r=>s`<div>
<h2>${P(n,r)}</h2>
<ol class="of-${r.length}">
${r.map(a=>E(n,i,a))}
</ol>
</div>`)}
</section>`}var M=n=>(n?.players??[]).filter(({games:i})=>i).sort((i,e)=>e.wins-i.wins||e.best_streak-i.best_streak).slice(0,ke);function _e(n,i){let e=M(i),t=({name:o,wins:r,rank:a},d)=>s`<li>
<b class="place-${a??d+1}">${a??d+1}</b>
<span class="guest"><bdi class="name">${o}</bdi></span>
<span class="score">${n.say("fame.wins",{count:r})}</span>
</li>`;return s`<section class="board fame">
<h2>${u("trophy")}<span>${n.say("dialog.fame")}</span></h2>
<ol class="ranks">
${e.map(t)}
</ol>
${e.length?"":s`<p class="empty">${n.say("fame.empty")}</p>`}
</section>`}var Te=n=>({...n,target:K(n.state.game,n.state.attempt?.ailment)}),R=n=>s`<bdi class="name" style="--letters:${Math.min(Math.max(n.length,7),15)}">${n}</bdi>`,Ee=(n,i)=>s`<div class="stage ${i?.tone??""}">
${le(Te(n),{moment:i})}${me(n,i)}
</div>`;function Pe(n){let{texts:i,state:e,target:t}=Te(n);return e.paused?i.say("paused"):e.missing.length?ee(n):t?s`${A(t)}<span>${i.ailment(t)}</span>`:e.phase!=="ready"?i.say("any_piece"):i.say("prompt.get_ready",{name:S(e)?.name??""})}function Re(n,i){let{texts:e,state:t}=n,o=S(t),r=i&&y(i,t.game.guest),a=r&&ie(i,r.id);return o?s`<section class="up">
<header>
<h2>
${r?.little_one?T(e):r?u("tweezers"):D(o.seat,o.robot)}
${a?P(e,i.rounds[_(i)]):e.say(`role.${t.attempt.role}`)}
</h2>
${R(o.name)}
</header>
<div class="tally">${te(n)}<b>${Q(n,o.score)}</b></div>
${a?s`<ol>
${E(e,i,a)}
</ol>`:s`<p class="doing">${Pe(n)}</p>`}
</section>`:s`<section class="up"><p class="doing">${Pe(n)}</p></section>`}function je({state:n}){let{players:i,attempt:e}=n,t=i.findIndex(({seat:o})=>o===e?.doctor_seat);return t>=0&&i.length>1&&j(n)>1?i[(t+1)%i.length]:void 0}var q=n=>s`<section class="board">
<h2>${u("trophy")}<span>${n.texts.say("scores")}</span></h2>
${Z(n)}${Y(n)}
<p class="left">${n.texts.say("operations_left",{count:j(n.state)})}</p>
</section>`;var Se=3e4,Oe=3,Ce=({width:n,height:i})=>({across:n>=i,along:n<i}),m=class extends N{constructor(){super(...arguments);this.state=null;this.info=null;this.party=null;this.records=null;this.clock={since:0};this.slide=0;this.reactions=new be(this);this.awake=new ye(this,()=>x(this.state)||!!(this.party&&this.party.stage!=="ended"))}react(e){this.reactions.react(e,this.state?.game?.patient)}show(e){this.tweezers?.show(e)}connectedCallback(){super.connectedCallback(),this.restartSlides()}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.slides)}restartSlides(){clearInterval(this.slides),this.slides=setInterval(()=>this.slide++,Se),this.slide=0}willUpdate(){let e=x(this.state)?this.state.game:void 0;(e||this.slide)&&(this.watched=e?.guest?void 0:e?.id);let t=`${e?.id} ${this.party?.stage}`;t!==this.showing&&this.isConnected&&this.restartSlides(),this.showing=t}render(){let{texts:e,state:t,party:o,notice:r}=this;if(!e)return"";let{side:a,middle:d,board:p,cheers:f}=this.scene(),g=x(t)&&!t.game.guest&&t.attempt?.seat,w=this.invitation();return s`<div class="big" lang=${e.language} ${J(Ce)} @pointerup=${B}>
<header>
<h1><bdi>${o&&o.stage!=="ended"?o.name:this.name??o?.name}</bdi></h1>
${r?s`<p class="notice" role="alert">${u("warning")}${r}</p>`:""} ${this.tools()}
</header>
<main
class="${a||w?"":"no-side"} ${p?"":"no-board"}"
style=${g?U(g):""}
>
<div class="side">${a}${w}</div>
${d}${p}
</main>
${f?de():""}
</div>`}tools(){let{texts:e}=this,t=()=>{W(!O()),this.requestUpdate()},o=()=>this.matches(":fullscreen")?document.exitFullscreen():this.requestFullscreen();return s`<nav>
${b(e.say("sound"),"sound",t,O())}
${document.fullscreenEnabled?b(e.say("big.full_screen"),"expand",o):""}
<slot></slot>
</nav>`}scene(){let{texts:e,state:t,info:o,clock:r,party:a,records:d,slide:p}=this,f=t?.game&&o?{texts:e,state:t,info:o,clock:r}:void 0;if(f&&x(t))return this.game(f);if(f&&f.state.game.id===this.watched)return this.winner(f);let g=a?.stage==="ended"&&p%2&&M(d).length;return a&&!g?this.betweenRuns(a):{middle:this.resting("calm"),board:d&&_e(e,d)}}game(e){let t=e.state.game.guest?this.party:null,o=t?$(t,t.queue.slice(0,1))[0]:je(e);return{side:[Re(e,t),this.next(o?[o]:[])],middle:Ee(e,this.reactions.moment),board:t?C(this.texts,t):q(e)}}winner(e){let t=ce(e.state);return{side:s`<section class="up result"><h2>${pe(e)}</h2></section>`,middle:this.resting(t),board:q(e),cheers:t==="happy"}}betweenRuns(e){let{texts:t}=this,o=C(t,e);if(e.podium.length){let d=t.say("finale.winners",{count:1,names:y(e,e.podium[0])?.name??""});return{middle:s`<section class="winners">
<h2>${d}</h2>
${this.resting("happy")}${ae(t,e)}
</section>`,board:o,cheers:!0}}let r=$(e,e.queue.slice(0,Oe)),a=e.up||r.length?[this.latestRun(e),this.next(r)]:void 0;return e.stage==="knockout"?{side:a,middle:ze(t,e)}:{side:a,middle:this.resting(e.up?.result?.score?"happy":"calm"),board:o}}latestRun(e){let{texts:t}=this,o=y(e,e.up?.guest);if(!o)return"";let{result:r}=e.up,a=ne(e,o.id);return s`<section class="up">
<header>
<h2>${u("tweezers")}${t.say("role.doctor")}</h2>
${R(o.name)}
</header>
${oe(e)?"":s`<div class="tally"><b>${t.money(r.score,e.currency)}</b></div>
<p class="doing">${t.say("party.rank",{rank:a,count:e.leaderboard.length})}</p>`}
</section>`}next([e,...t]){return e?s`<section class="next">
<h2>${this.texts.say("party.next_up")}</h2>
${R(e.name)}
${t.length?s`<p>${t.map(({name:o})=>s`<bdi>${o}</bdi>`)}</p>`:""}
</section>`:""}resting(e){let t=this.state?.game?.patient,o=this.texts.say(`patient.${t??"bear"}`);return s`<div class="stage">
${X({who:t,mood:e,label:o,ailments:[],present:[],dancing:e==="happy"})}
</div>`}invitation(){let{texts:e,join:t,party:o}=this;if(!t||!o)return;let r=e.say(o.stage==="open"?"big.scan_to_play":"big.scan_to_watch");return s`<section class="join">
${ue(t,r)}
<p>${r}</p>
</section>`}};m.styles=[k,H,z,$e,xe,he,fe,ge,we],l([c({attribute:!1})],m.prototype,"texts",2),l([c({attribute:!1})],m.prototype,"state",2),l([c({attribute:!1})],m.prototype,"info",2),l([c({attribute:!1})],m.prototype,"party",2),l([c({attribute:!1})],m.prototype,"records",2),l([c({attribute:!1})],m.prototype,"clock",2),l([c({attribute:!1})],m.prototype,"name",2),l([c({attribute:!1})],m.prototype,"join",2),l([c({attribute:!1})],m.prototype,"notice",2),l([F()],m.prototype,"slide",2),l([v("operation-tweezers")],m.prototype,"tweezers",2);customElements.get("operation-big-screen")||customElements.define("operation-big-screen",m);var h=class extends L{constructor(){super(...arguments);this.wholePage=!1}onGameEvent(e){this.bigScreen?.react(e)}onPose(e){this.bigScreen?.show(e)}updated(){let e=this.renderRoot.querySelector("dialog");e&&!e.open&&this.isConnected&&e.showModal()}render(){let{texts:e,wholePage:t}=this,{table:o,trouble:r,clock:a,door:d}=this.feed,p=o?.link==="protocol_mismatch"?void 0:o,f=w=>{w?.preventDefault(),G(this,"leave")},g=s`<operation-big-screen
.texts=${e}
.state=${p?.state??null}
.info=${p?.info??null}
.party=${p?.party??null}
.records=${p?.records??null}
.clock=${a}
.name=${o?.name}
.join=${d?.join??void 0}
.notice=${r&&e.say(`trouble.${r}`)}
>${t?b(e.say("close"),"close",()=>f()):""}</operation-big-screen
>`;return t?s`<dialog aria-label=${e.say("big_screen")} tabindex="-1" autofocus @cancel=${f}>
${g}
</dialog>`:g}};h.styles=[k,z,V`
dialog {
width: 100%;
max-width: none;
height: 100%;
max-height: none;
padding: 0;
border: 0;
outline: none;
}
`],l([c({type:Boolean})],h.prototype,"wholePage",2),l([v("operation-big-screen")],h.prototype,"bigScreen",2);customElements.get("operation-watcher")||customElements.define("operation-watcher",h);export{h as Watcher};
