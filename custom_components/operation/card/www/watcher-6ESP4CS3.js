// Built from frontend/ by `npm run build`. Do not edit.
import{a as ue,b as ge}from"./chunk-HUL4B4Z3.js";import"./chunk-6HRQ2ZEV.js";import"./chunk-MLF2ZXWK.js";import{a as h,b as $,c as te,d as ne,e as P,f as oe,g as _,h as T,i as ie,j as se,k as re,l as ae}from"./chunk-XSPOQAYF.js";import{A as z,Ca as B,D,Da as ee,E as L,Ea as le,Fa as me,Ga as de,Ha as ce,Ia as pe,Ja as fe,Ka as he,La as be,Ma as xe,Na as ye,Oa as $e,a as l,b as I,c as V,d as s,da as H,ga as A,h as q,ha as X,i as c,j as N,k as v,ka as y,la as R,n as F,na as J,oa as j,pa as K,q as u,qa as Q,r as G,ra as Y,s as U,u as x,xa as S,ya as Z,z as k,za as W}from"./chunk-CE7SXVT2.js";var we=I(`:host{--page: #0b2229;--surface: #16383f;--text: #fff;--muted: #b4d3d3;--tint: #ffffff1a;height:100%}.big{position:relative;display:flex;flex-direction:column;height:100%;overflow:hidden;background:radial-gradient(at 50% 0,#14525a,var(--page) 75%);font-size:min(var(--box-width) / 64,var(--box-height) / 36);-webkit-user-select:none;user-select:none}.big>header{display:flex;flex:none;align-items:center;gap:1em;height:3.6em;padding:.4em 1.4em 0}h1{flex:1;overflow:hidden;font-size:2em;text-overflow:ellipsis;white-space:nowrap}nav{display:flex;flex:none;color:var(--muted);font-size:max(14px,.7em)}.notice{display:flex;align-items:center;gap:.4em;padding:.25em .7em;border-radius:.6em;background:var(--gold);color:var(--on-gold);font-size:1.3em;font-weight:700}main{display:grid;flex:1;grid-template:minmax(0,1fr) / 17em minmax(0,1fr) 19em;gap:.9em;min-height:0;padding:.2em 1.2em 1.2em}main.no-board{grid-template-columns:17em minmax(0,1fr)}main.no-side{grid-template-columns:minmax(0,1.3fr) minmax(0,1fr)}main.no-side.no-board{grid-template-columns:minmax(0,1fr)}.no-side .side{display:none}.side{display:flex;flex-direction:column;gap:.6em;min-height:0}section{overflow:hidden;border-radius:1.1em;background:var(--surface)}section h2{display:flex;align-items:center;gap:.35em;font-size:1.3em}.stage{--surface: #fff;--text: #212121}.callout{font-size:2.2em}operation-tweezers+.callout{font-size:1.8em}.score{flex:none}.up{display:flex;flex:1 1 auto;flex-direction:column}.up header{flex:none;padding:.5em .8em .3em;background:var(--seat)}.up .badge{border-radius:50%;box-shadow:0 0 0 .12em #fff;font-size:.6em}.side :is(header,.next)>.name{display:-webkit-box;font-size:calc(23em / var(--letters));font-weight:900;line-height:1.2;overflow-wrap:anywhere;white-space:normal;-webkit-box-orient:vertical;-webkit-line-clamp:2}.tally{display:flex;flex:1;align-items:center;justify-content:space-evenly;gap:.4em;padding:.3em .4em 0}.tally .ring{--seat: #4fd1c0;--bad: #ff8077;width:5.8em}.tally b{color:var(--gold);font-size:2.2em;line-height:1;text-align:center}.tally b:only-child{font-size:3em}.doing{display:flex;flex:none;align-items:center;justify-content:center;gap:.4em;min-height:2.4em;padding:0 .5em .3em;font-size:1.3em;font-weight:700;line-height:1.05;text-align:center}.doing .piece{padding:.1em;border-radius:.3em;background:#ffeeb3;font-size:1.4em}.up.result{justify-content:center;padding:1em}.up.result h2{display:block;color:var(--gold);font-size:2.6em;text-align:center}.next{display:flex;flex:none;flex-wrap:wrap;align-items:baseline;gap:0 .6em;padding:.4em .8em}.next h2{color:var(--muted);font-size:1.15em}.side .next>.name{display:block;flex:1 1 0;font-size:min(2em,17em / var(--letters));white-space:nowrap}.next p{width:100%;overflow:hidden;color:var(--muted);font-size:1.2em;font-weight:700;text-overflow:ellipsis;white-space:nowrap}.next p bdi+bdi:before{content:" \\b7  "}.join{display:flex;flex:1 0 auto;flex-direction:column;align-items:center;justify-content:center;gap:.3em;padding:.4em;background:#fff;color:#0b2229;font-weight:900;text-align:center}.join p{font-size:1.8em}.qr{flex:none;width:16em}.up~.join{flex:none;flex-direction:row;padding:0 .4em 0 0}.up~.join .qr{width:10.4em}.up~.join p{flex:1;font-size:1.15em}.board{display:flex;flex-direction:column;gap:.5em;padding:.7em}.board h2{color:var(--gold);font-size:1.5em}.board h2>span{flex:1 0 auto}.board small{display:flex;align-items:center;gap:.3em;color:var(--muted);font-size:.62em}.ranks{display:grid;flex:1;grid-template:repeat(10,minmax(0,1fr)) / minmax(0,1fr);gap:.15em;min-height:0;font-size:1.4em}.ranks li{display:flex;align-items:center;gap:.4em;padding:0 .4em 0 .2em;border-radius:.5em;background:var(--tint)}.ranks .name.long{max-height:2.2em;font-size:.72em}.ranks [aria-current=true]{background:var(--accent)}.ranks b{flex:none;width:1.5em;border-radius:50%;line-height:1.5;text-align:center}.place-1,.place-2,.place-3{background:var(--gold);color:var(--on-gold)}.place-2{background:#d3d9de}.place-3{background:#e0a370}.fame .ranks{font-size:1.6em}.empty{flex:9;padding:1em;color:var(--muted);font-size:1.6em;font-weight:700;text-align:center}.board .scores{font-size:1.45em}.board .scores li{padding-block:.25em}.board .scores li[style] .badge{grid-row:auto;font-size:.75em}.board .cards{display:none}.board .vitals{font-size:1.15em}.left{margin-top:auto;color:var(--muted);font-size:1.3em;font-weight:700;text-align:center}.bracket{display:flex;gap:1em;padding:.8em}.bracket>div{display:flex;flex:1;flex-direction:column;gap:.4em}.bracket h2{justify-content:center;color:var(--gold);font-size:1.5em}.bracket ol{display:grid;flex:1;grid-auto-columns:minmax(0,1fr);align-items:center;gap:.2em .6em;font-size:1.3em}.bracket :is(.of-8,.of-16){grid-auto-flow:column;grid-template-rows:repeat(4,1fr);font-size:1.55em}.bracket .of-16{grid-template-rows:repeat(6,1fr);font-size:1.15em}.winners{display:flex;flex-direction:column;padding:.8em 1em 0}.winners h2{display:block;color:var(--gold);font-size:2.6em;line-height:1.1;text-align:center}.winners .stage{flex:1;border:0;background:none;box-shadow:none}.winners .podium{flex:none;border:0;font-size:1.25em}.no-side .podium{font-size:1.7em}.big[data-fit~=along]{font-size:min(var(--box-width) / 39,var(--box-height) / 60)}[data-fit~=along] main{grid-template:minmax(0,1fr) 30em / 17em minmax(0,1fr)}[data-fit~=along] main>:nth-child(2){grid-area:1 / 1 / 2 / -1}[data-fit~=along] .no-side .board,[data-fit~=along] .no-board .side{grid-column:1 / -1}[data-fit~=along] main.no-board{grid-template-rows:33em minmax(0,1fr)}
`);var ke=10,ve=3;function M(n,i){let e=$(i,i.leaderboard.slice(0,ke));return s`<section class="board">
<h2>
${u("trophy")}<span>${n.say("big.top_ten")}</span>
${e.some(t=>t.little_one)?s`<small>${T(n)}${n.say("little_one")}</small>`:""}
</h2>
<ol class="ranks top">
${e.map((t,o)=>s`<li aria-current=${!i.podium.length&&t.id===i.up?.guest}>
<b class="place-${o+1}">${o+1}</b>
${ie(n,t)}${se(n,i,t)}
</li>`)}
</ol>
${e.length?"":s`<p class="empty">${n.say("party.no_runs")}</p>`}
</section>`}function ze(n,i){let{rounds:e}=i,t=P(i),o=e.length-t>ve?[e[t]]:e.slice(-ve);return s`<section class="bracket">
${o.map(r=>s`<div>
<h2>${_(n,r)}</h2>
<ol class="of-${r.length}">
${r.map(a=>re(n,i,a))}
</ol>
</div>`)}
</section>`}var O=n=>(n?.players??[]).filter(({games:i})=>i).sort((i,e)=>e.wins-i.wins||e.best_streak-i.best_streak).slice(0,ke);function Pe(n,i){let e=O(i),t=({name:o,wins:r,rank:a},d)=>s`<li>
<b class="place-${a??d+1}">${a??d+1}</b>
<span class="guest"><bdi class="name">${o}</bdi></span>
<span class="score">${n.say("fame.wins",{count:r})}</span>
</li>`;return s`<section class="board fame">
<h2>${u("trophy")}<span>${n.say("dialog.fame")}</span></h2>
<ol class="ranks">
${e.map(t)}
</ol>
${e.length?"":s`<p class="empty">${n.say("fame.empty")}</p>`}
</section>`}var Te=n=>({...n,target:J(n.state.game,n.state.attempt?.ailment)}),E=n=>s`<bdi class="name" style="--letters:${Math.min(Math.max(n.length,7),15)}">${n}</bdi>`,Ee=(n,i)=>s`<div class="stage ${i?.tone??""}">
${le(Te(n),{moment:i})}${me(n,i)}
</div>`;function _e(n){let{texts:i,state:e,target:t}=Te(n);return e.paused?i.say("paused"):e.missing.length?B(n):t?s`${H(t)}<span>${i.ailment(t)}</span>`:e.phase!=="ready"?i.say("any_piece"):i.say("prompt.get_ready",{name:j(e)?.name??""})}function Se({texts:n,state:i},e,{guests:t,runs:o}){let r=t.findIndex(d=>d!==i.game.guest),a=o[r];return s`<p class="doing">
<bdi class="name">${n.say("big.against",{name:h(e,t[r])?.name??""})}</bdi>
${a?s`<span class="score">${n.money(a.score,e.currency)}</span>`:""}
</p>`}function Re(n,i){let{texts:e,state:t}=n,o=j(t),r=i&&h(i,t.game.guest),a=r&&oe(i,r.id);return o?s`<section class="up">
<header>
<h2>
${r?.little_one?T(e):r?u("tweezers"):U(o.seat,o.robot)}
${a?_(e,i.rounds[P(i)]):e.say(`role.${t.attempt.role}`)}
</h2>
${E(o.name)}
</header>
<div class="tally">${ee(n)}<b>${K(n,o.score)}</b></div>
${a?Se(n,i,a):s`<p class="doing">${_e(n)}</p>`}
</section>`:s`<section class="up"><p class="doing">${_e(n)}</p></section>`}function je({state:n}){let{players:i,attempt:e}=n,t=i.findIndex(({seat:o})=>o===e?.doctor_seat);return t>=0&&i.length>1&&R(n)>1?i[(t+1)%i.length]:void 0}var C=n=>s`<section class="board">
<h2>${u("trophy")}<span>${n.texts.say("scores")}</span></h2>
${Y(n)}${Q(n)}
<p class="left">${n.texts.say("operations_left",{count:R(n.state)})}</p>
</section>`;var Me=3e4,Oe=3,Ce=({width:n,height:i})=>({across:n>=i,along:n<i}),m=class extends q{constructor(){super(...arguments);this.state=null;this.info=null;this.party=null;this.records=null;this.clock={since:0};this.slide=0;this.reactions=new be(this);this.awake=new ye(this,()=>y(this.state)||!!(this.party&&this.party.stage!=="ended"))}react(e){this.reactions.react(e,this.state?.game?.patient)}show(e){this.tweezers?.show(e)}connectedCallback(){super.connectedCallback(),this.restartSlides()}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.slides)}restartSlides(){clearInterval(this.slides),this.slides=setInterval(()=>this.slide++,Me),this.slide=0}willUpdate(){let e=y(this.state)?this.state.game:void 0;(e||this.slide)&&(this.watched=e?.guest?void 0:e?.id);let t=`${e?.id} ${this.party?.stage}`;t!==this.showing&&this.isConnected&&this.restartSlides(),this.showing=t}render(){let{texts:e,state:t,party:o,notice:r}=this;if(!e)return"";let{side:a,middle:d,board:p,cheers:f}=this.scene(),g=y(t)&&!t.game.guest&&t.attempt?.seat,w=this.invitation();return s`<div class="big" lang=${e.language} ${X(Ce)} @pointerup=${W}>
<header>
<h1><bdi>${o&&o.stage!=="ended"?o.name:this.name??o?.name}</bdi></h1>
${r?s`<p class="notice" role="alert">${u("warning")}${r}</p>`:""} ${this.tools()}
</header>
<main
class="${a||w?"":"no-side"} ${p?"":"no-board"}"
style=${g?G(g):""}
>
<div class="side">${a}${w}</div>
${d}${p}
</main>
${f?de():""}
</div>`}tools(){let{texts:e}=this,t=()=>{Z(!S()),this.requestUpdate()},o=()=>this.matches(":fullscreen")?document.exitFullscreen():this.requestFullscreen();return s`<nav>
${x(e.say("sound"),"sound",t,S())}
${document.fullscreenEnabled?x(e.say("big.full_screen"),"expand",o):""}
<slot></slot>
</nav>`}scene(){let{texts:e,state:t,info:o,clock:r,party:a,records:d,slide:p}=this,f=t?.game&&o?{texts:e,state:t,info:o,clock:r}:void 0;if(f&&y(t))return this.game(f);if(f&&f.state.game.id===this.watched)return this.winner(f);let g=a?.stage==="ended"&&p%2&&O(d).length;return a&&!g?this.betweenRuns(a):{middle:this.resting("calm"),board:d&&Pe(e,d)}}game(e){let t=e.state.game.guest?this.party:null,o=t?$(t,t.queue.slice(0,1))[0]:je(e);return{side:[Re(e,t),this.next(o?[o]:[])],middle:Ee(e,this.reactions.moment),board:t?M(this.texts,t):C(e)}}winner(e){let t=ce(e.state);return{side:s`<section class="up result"><h2>${pe(e)}</h2></section>`,middle:this.resting(t),board:C(e),cheers:t==="happy"}}betweenRuns(e){let{texts:t}=this,o=M(t,e);if(e.podium.length){let d=t.say("finale.winners",{count:1,names:h(e,e.podium[0])?.name??""});return{middle:s`<section class="winners">
<h2>${d}</h2>
${this.resting("happy")}${ae(t,e)}
</section>`,board:o,cheers:!0}}let r=$(e,e.queue.slice(0,Oe)),a=e.up||r.length?[this.latestRun(e),this.next(r)]:void 0;return e.stage==="knockout"?{side:a,middle:ze(t,e)}:{side:a,middle:this.resting(e.up?.result?.score?"happy":"calm"),board:o}}latestRun(e){let{texts:t}=this,o=h(e,e.up?.guest);if(!o)return"";let{result:r}=e.up,a=te(e,o.id);return s`<section class="up">
<header>
<h2>${u("tweezers")}${t.say("role.doctor")}</h2>
${E(o.name)}
</header>
${ne(e)?"":s`<div class="tally"><b>${t.money(r.score,e.currency)}</b></div>
<p class="doing">
${e.rounds.length?"":t.say("party.rank",{rank:a,count:e.leaderboard.length})}
</p>`}
</section>`}next([e,...t]){return e?s`<section class="next">
<h2>${this.texts.say("party.next_up")}</h2>
${E(e.name)}
${t.length?s`<p>${t.map(({name:o})=>s`<bdi>${o}</bdi>`)}</p>`:""}
</section>`:""}resting(e){let t=this.state?.game?.patient,o=this.texts.say(`patient.${t??"bear"}`);return s`<div class="stage">
${A({who:t,mood:e,label:o,ailments:[],present:[],dancing:e==="happy"})}
</div>`}invitation(){let{texts:e,join:t,party:o}=this;if(!t||!o)return;let r=e.say(o.stage==="open"?"big.scan_to_play":"big.scan_to_watch");return s`<section class="join">
${ue(t,r)}
<p>${r}</p>
</section>`}};m.styles=[k,L,z,$e,xe,he,fe,ge,we],l([c({attribute:!1})],m.prototype,"texts",2),l([c({attribute:!1})],m.prototype,"state",2),l([c({attribute:!1})],m.prototype,"info",2),l([c({attribute:!1})],m.prototype,"party",2),l([c({attribute:!1})],m.prototype,"records",2),l([c({attribute:!1})],m.prototype,"clock",2),l([c({attribute:!1})],m.prototype,"name",2),l([c({attribute:!1})],m.prototype,"join",2),l([c({attribute:!1})],m.prototype,"notice",2),l([N()],m.prototype,"slide",2),l([v("operation-tweezers")],m.prototype,"tweezers",2);customElements.get("operation-big-screen")||customElements.define("operation-big-screen",m);var b=class extends D{constructor(){super(...arguments);this.wholePage=!1}onGameEvent(e){this.bigScreen?.react(e)}onPose(e){this.bigScreen?.show(e)}updated(){let e=this.renderRoot.querySelector("dialog");e&&!e.open&&this.isConnected&&e.showModal()}render(){let{texts:e,wholePage:t}=this,{table:o,trouble:r,clock:a,door:d}=this.feed,p=o?.link==="protocol_mismatch"?void 0:o,f=w=>{w?.preventDefault(),F(this,"leave")},g=s`<operation-big-screen
.texts=${e}
.state=${p?.state??null}
.info=${p?.info??null}
.party=${p?.party??null}
.records=${p?.records??null}
.clock=${a}
.name=${o?.name}
.join=${d?.join??void 0}
.notice=${r&&e.say(`trouble.${r}`)}
>${t?x(e.say("close"),"close",()=>f()):""}</operation-big-screen
>`;return t?s`<dialog aria-label=${e.say("big_screen")} tabindex="-1" autofocus @cancel=${f}>
${g}
</dialog>`:g}};b.styles=[k,z,V`
dialog {
width: 100%;
max-width: none;
height: 100%;
max-height: none;
padding: 0;
border: 0;
outline: none;
}
`],l([c({type:Boolean})],b.prototype,"wholePage",2),l([v("operation-big-screen")],b.prototype,"bigScreen",2);customElements.get("operation-watcher")||customElements.define("operation-watcher",b);export{b as Watcher};
