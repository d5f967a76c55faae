// Built from frontend/ by `npm run build`. Do not edit.
import{A as C,B as Qt,C as Jt,D as eo,E as $,F as E,G as Me,H as U,I as X,J as re,K as N,L as Z,M as Q,N as _,O as ue,P as to,Q as M,R as Ae,S as oo,T as Oe,U as Ie,V as no,W as v,X as T,Y as ro,a as p,b as h,c as pe,d as c,e as k,f as yt,g as B,h as f,i as x,j as Pe,k as Vt,l as g,m as K,n as O,o as Wt,p as Y,q as ze,r as Re,s as S,t as vt,u as qt,v as Kt,w as Ee,x as Yt,y as Xt,z as Zt}from"./chunk-SBE4OZXO.js";var wt=["full","scoreboard"],J=class extends B{static getConfigElement(){return document.createElement("operation-card-editor")}static getStubConfig(){return{layout:"full"}}setConfig(e){if(e.layout!==void 0&&!wt.includes(e.layout))throw new Error(`layout must be "full" or "scoreboard", not "${e.layout}"`);if(e.device_id!==void 0&&typeof e.device_id!="string")throw new Error("device_id must be the id of one table's device");this.config=e}get compact(){return this.config?.layout==="scoreboard"}getCardSize(){return this.compact?4:14}getGridOptions(){return this.compact?{columns:12,rows:"auto",min_columns:6,min_rows:2}:{columns:"full",rows:"auto",min_columns:12,min_rows:6}}render(){if(!this.hass||!this.config)return"";let{connection:e,language:t}=this.hass,n=this.config.device_id||void 0;return c`<ha-card>
${this.compact?c`<operation-scoreboard
.connection=${e}
.language=${t}
.deviceId=${n}
></operation-scoreboard>`:c`<operation-theatre
.admin=${this.hass.user?.is_admin??!1}
.connection=${e}
.language=${t}
.deviceId=${n}
></operation-theatre>`}
</ha-card>`}};J.styles=pe`
:host {
display: block;
container-type: inline-size;
--screen: calc(
100dvh - var(--header-height, 56px) - var(--safe-area-inset-top, 0px) - var(
--safe-area-inset-bottom,
0px
)
);
}
ha-card {
overflow: hidden;
}
operation-theatre {
height: max(340px, min(var(--screen) - 32px, 200cqw));
}
/* A sections view may give the card a height. Without one, these percentages do nothing. */
:host([layout="grid"]),
:host([layout="grid"]) ha-card,
:host([layout="grid"]) operation-scoreboard {
height: 100%;
}
:host([layout="grid"]) operation-theatre {
min-height: 100%;
max-height: 100%;
}
:host([layout="panel"]) operation-theatre {
height: max(300px, var(--screen) - 2px);
}
`,p([f({attribute:!1})],J.prototype,"hass",2),p([f({reflect:!0})],J.prototype,"layout",2),p([x()],J.prototype,"config",2);var kn=10,G=class extends B{constructor(){super(...arguments);this.remaining=0;this.clock={since:0};this.running=!1;this.total=0;this.gentle=!1}connectedCallback(){super.connectedCallback(),this.role="timer",this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.tick)}render(){let{since:t,until:n=performance.now()}=this.clock,r=Math.max(0,this.remaining-(this.running?(n-t)/1e3:0));clearTimeout(this.tick),this.running&&this.clock.until===void 0&&r&&this.isConnected&&(this.tick=setTimeout(()=>this.requestUpdate(),100));let a=Math.ceil(r),s=`${Math.floor(a/60)}:${String(a%60).padStart(2,"0")}`;if(!this.total)return c`${s}`;let l=!this.gentle&&r<=Math.min(kn,this.total/2);return c`<svg viewBox="-50 -50 100 100" class=${l?"urgent":""}>
<circle r="44" opacity=".18" />
<circle
r="44"
pathLength="1"
stroke-dasharray="${Math.min(1,r/this.total)} 2"
transform="rotate(-90)"
/>
<text dy=".35em" font-size=${a<100?42:30}>${a<100?a:s}</text>
</svg>`}};G.styles=pe`
:host {
font-variant-numeric: tabular-nums;
}
svg {
display: block;
color: var(--seat);
}
.urgent {
color: var(--bad);
}
circle {
fill: none;
stroke: currentColor;
stroke-width: 11;
stroke-linecap: round;
}
text {
fill: var(--text);
font-weight: 900;
text-anchor: middle;
}
`,p([f({type:Number})],G.prototype,"remaining",2),p([f({attribute:!1})],G.prototype,"clock",2),p([f({type:Boolean})],G.prototype,"running",2),p([f({type:Number})],G.prototype,"total",2),p([f({type:Boolean})],G.prototype,"gentle",2);var Be=o=>o.sendMessagePromise({type:"operation/card/tables"}),Ne=(o,e,t)=>o.dispatchEvent(new CustomEvent(e,{detail:t,bubbles:!0,composed:!0}));var io=new Map;function fe(o){try{return io.get(o)??localStorage.getItem(`operation-${o}`)}catch{return null}}function he(o,e){try{localStorage.setItem(`operation-${o}`,e)}catch{io.set(o,e)}}var Sn=2e3,Ge=class{constructor(e){this.host=e;this.clock={since:0};this.others=[];this.problem="connecting";this.subscriptions=new AbortController;this.attached=!1;this.standIn=({device_id:e})=>{he(`table-${this.host.deviceId}`,e),this.resubscribe()};this.onVisibilityChange=()=>document.hidden||this.resubscribe();this.onDisconnected=()=>{this.subscriptions.abort("disconnected"),this.report("disconnected")};this.resubscribe=async()=>{if(!this.following)return;if(!this.following.connection.connected)return this.onDisconnected();this.subscriptions.abort();let{signal:e}=this.subscriptions=new AbortController,{connection:t,deviceId:n}=this.following,r=fe(`table-${n}`),i=await this.subscribeToTable(n,e);i==="table_gone"&&r&&(i=await this.subscribeToTable(r,e)),i==="table_gone"&&(this.others=await Be(t).catch(()=>[])),i&&!e.aborted&&this.report(i)};e.addController(this)}get trouble(){let{link:e,state:t,info:n,built_in:r}=this.table??{};return this.problem?this.problem:e!=="ok"?r?"starting":e:t&&n?void 0:"connecting"}request(e,t={}){let n=this.table?.device_id;return this.host.connection.sendMessagePromise({type:e,device_id:n,...t})}async sign(e){let t={type:"auth/sign_path",path:e};return(await this.host.connection.sendMessagePromise(t)).path}hostConnected(){this.attached=!0,this.host.requestUpdate(),document.addEventListener("visibilitychange",this.onVisibilityChange);let e=Date.now()-performance.now();this.watchdog=setInterval(()=>{let t=e;e=Date.now()-performance.now(),(this.problem==="no_table"||this.problem==="table_gone"||Math.abs(e-t)>1e3)&&this.resubscribe()},Sn)}hostDisconnected(){this.attached=!1,document.removeEventListener("visibilitychange",this.onVisibilityChange),clearInterval(this.watchdog),this.unfollow()}hostUpdate(){let{connection:e,deviceId:t}=this.host;!e||!this.attached||e===this.following?.connection&&t===this.following.deviceId||(this.unfollow(),this.following={connection:e,deviceId:t},e.addEventListener("ready",this.resubscribe),e.addEventListener("disconnected",this.onDisconnected),this.resubscribe())}unfollow(){this.following?.connection.removeEventListener("ready",this.resubscribe),this.following?.connection.removeEventListener("disconnected",this.onDisconnected),this.following=void 0,this.subscriptions.abort()}report(e){this.problem=e;let{since:t,until:n=performance.now()}=this.clock;this.clock=this.trouble?{since:t,until:Math.max(t,n)}:{since:t},this.host.requestUpdate()}async subscribeToTable(e,t){try{await this.subscribe("card",e,t,n=>{n.device_id&&this.host.onRoomMessage&&this.subscribeToRoom(n.device_id,t),this.receive(n)});return}catch(n){return n.code==="unknown_table"?"table_gone":"no_table"}}subscribeToRoom(e,t){this.subscribe("room",e,t,n=>this.host.onRoomMessage?.(n)).catch(()=>{})}async subscribe(e,t,n,r){let i=await this.following.connection.subscribeMessage(s=>n.aborted||r(s),{type:`operation/${e}/subscribe`,device_id:t},{resubscribe:!1}),a=()=>n.reason==="disconnected"||i().catch(()=>{});n.aborted?a():n.addEventListener("abort",a)}receive({event:e,unloaded:t,age:n,...r}){if(e)return this.host.onGameEvent?.(e);if(t)return this.report("no_table");n!==void 0&&(this.clock={...this.clock,since:performance.now()-n*1e3}),this.table={...this.table,...r},this.host.onTableChange?.(),this.report()}};var ao={any_piece:"Take any piece",begin:"Go!",best_time:"Best: {time}",buzz:"Buzz",buzzes_left:{one:"{count} heart left",other:"{count} hearts left"},"call.buzz":"Buzz","call.retired":"Lost","call.skipped":"Skipped","call.success":"{fee}","call.time_up":"Time's up",calls:"Latest calls","calls.none":"None yet. Good luck!",cancel:"Cancel",choose_piece:"Choose a piece",close:"Close","dialog.end":"End this game?","dialog.fame":"Hall of fame","dialog.help":"How to play","dialog.leave":"Leave the game?","dialog.players":"Join or leave","dialog.referee":"Referee","dialog.retire":"A piece is lost","difficulty.easy":"Easy","difficulty.hard":"Hard","difficulty.normal":"Normal","edition.classic":"Classic","edition.classic_brain_freeze":"Classic with Brain Freeze","editor.description":"Play Operation with the toy or on the screen, or show its scoreboard.","editor.device_id":"Table","editor.device_id.hint":"Leave empty for the first table.","editor.layout":"Layout","editor.layout.full":"The whole game","editor.layout.scoreboard":"Scoreboard only","end.abort":"End without a winner","end.cancel":"Keep playing","end.finish.money":"End and count the money","end.finish.pieces":"End and count the pieces","error.no_answer":"No answer came. Please try again.","error.not_loaded":"This part could not be loaded. Reload the page; nothing is lost.","fair.as_game":"Same","fair.forgiven":"Free touches per try","fair.spoken_name":"The voice says the name as","fair.time_limit":"Own time limit","fame.best_times":"Best times","fame.buzzes":{one:"Buzz",other:"Buzzes"},"fame.download":"Download the history","fame.download.ailments":"Pieces","fame.download.all":"Everything (JSON)","fame.download.games":"Games","fame.download.players":"Players","fame.download.solo":"Solo bests","fame.empty":"Finish a game and your name will be here.","fame.forget":"Forget","fame.forget.ask":"Forget {name} and all their records? This cannot be undone. The name stays in Home Assistant\u2019s history and activity until those are purged, in backups, and in files set aside after damage or a move.","fame.forget.confirm":"Forget for good","fame.games":{one:"Game",other:"Games"},"fame.hardest":"Hardest in the house","fame.merge":"Merge","fame.merge.ask":"Give all of {name}'s games and records to {into}? This cannot be undone.","fame.merge.confirm":"Merge for good","fame.merge.into":"Is the same person as\u2026","fame.merge.offer":"Same person? Merge with {name}","fame.more":{one:"Show {count} more player",other:"Show more players ({count})"},"fame.new_name":"New name","fame.operations":{one:"Operation",other:"Operations"},"fame.outcome.aborted":"Abandoned","fame.outcome.lost":"Lost","fame.outcome.won":"Won together","fame.recent":"Latest games","fame.rename":"Rename","fame.streak":{one:"Cure in a row",other:"Cures in a row"},"fame.success_rate":"Success","fame.win_streak":{one:"Win in a row",other:"Wins in a row"},"fame.wins":{one:"{count} win",other:"{count} wins"},"finale.cured":{one:"{count} ailment cured",other:"{count} ailments cured"},"finale.lost":"Oh dear!","finale.no_buzzes":"Too many buzzes. The patient needs a nap. Try again?","finale.no_time":"Time ran out. The patient needs a nap. Try again?","finale.over":"Game over","finale.solo":"Well done, {name}!","finale.winners":{one:"{names} wins!",other:"{names} share the win!"},"finale.won":"You saved the patient!",forgiven_left:{one:"{count} free touch",other:"{count} free touches"},got_it:"Got it","help.edge":"Don't touch the edge! If you do, it buzzes and the piece goes back in.","help.little_one":"A little one gets two free touches on each try, and no clock.","help.specialist":"After a miss, the specialist for that piece tries for a higher fee.","help.turn":"On your colour, take out the glowing piece to earn its fee. The rubber band gets stretched instead.","help.win":"When the patient is cured, the most money wins. In a team game you all win together.","kind.fit":"Put in","kind.remove":"Take out","kind.stretch":"Stretch the band","leave.ask":"Take {name} out of this game?","leave.stay":"{name} stays",lights:"Room lights",little_one:"Little one","lobby.add":"Add player","lobby.difficulty":"Difficulty","lobby.draw_first":"Draw who starts","lobby.edition":"Edition","lobby.handover":"Between turns","lobby.handover.manual":"Wait for \u201CGo!\u201D","lobby.how":"How shall we play?","lobby.long_name":"A name can have {count} letters at most.","lobby.mode":"Game","lobby.move_up":"Move {name} up","lobby.name":"Name of player {number}","lobby.no_pieces":"Choose at least one piece.","lobby.pieces":"In the box","lobby.played_on":"Where","lobby.remove":"Remove {name}","lobby.same_name":"Two players have the same name.","lobby.settings":"Fair play for {name}","lobby.stand_in":"Player {number}","lobby.start":"Start game","lobby.time_limit":"Time for each try","lobby.who":"Who's playing?",menu:"Sidebar","mode.classic":"Classic","mode.classic.hint":"Take turns. The doctor who earns the most wins.","mode.flawless":"Flawless","mode.flawless.hint":"For one player. One buzz and you start all over again.","mode.dash":"Dash","mode.dash.hint":"Earn all you can before the clock runs out. A buzz costs 5 seconds.","mode.pick":"Any piece","mode.pick.hint":"Take any piece on your turn. Most pieces wins.","mode.practice":"Practice","mode.practice.hint":"For one player. Any order, and a buzz costs nothing.","mode.team":"Team","mode.team.hint":"Cure the patient together before time or hearts run out.","moment.buzz":"Bzzzt!","moment.forgiven":"Oops! Keep going","moment.got_it":"{name} got it!","moment.restart":"Start all over!","moment.success":"{name} earns {fee}","moment.time_up":"Time's up!",new_game:"New game",no_game:"No game under way",no_limit:"No limit","notice.cavity_chatter":"The sensor for {ailment} is flickering. Check its wire; the referee can call this piece.","notice.contact_chatter":"The tweezers' sensor is flickering. Check its wires; the referee can call touches.","notice.contact_faulty":"The tweezers' sensor is stuck on. Use \u201CBuzz\u201D for touches until it clears.","notice.contact_stuck":"The tweezers are lying on the edge. Lift them off.",operations_left:{one:"{count} operation to go",other:"{count} operations to go"},patient:{one:"The patient, a teddy bear with {count} ailment",other:"The patient, a teddy bear with {count} ailments"},pause:"Pause",paused:"Paused",personal_best:"Personal best for {name}: {time}",pieces:{one:"{count} piece",other:"{count} pieces"},pieces_in:"Pieces are in","played_on.screen":"On the screen","played_on.toy":"With the toy","players.join":"Join","players.leave":"{name} leaves","players.new":"New player's name","players.wait":"Players can join or leave once this try is over.","prompt.by_hand":"Steady hands! Then tap what happened.","prompt.get_ready":"Get ready, {name}!","prompt.manual":"Tap \u201CGo!\u201D when {name} is ready.","prompt.missing":"Put back in the patient: {ailments}.","prompt.missing_many":"Put the {count} marked pieces in the patient.","prompt.nobody_playing":"Time ran out for everyone. Still there? Tap \u201CGo!\u201D.","prompt.operating":"Steady hands! Don't touch the edge.","prompt.pass":"Pass the tweezers to {name}.","prompt.paused.board_offline":"Paused: the board is offline. Check its power, or carry on by hand.","prompt.paused.conferring":"The clock waits while a dialog is open on a screen.","prompt.paused.no_screen":"The clock waits for a screen that can play.","prompt.paused.referee":"Paused. The clock waits until you carry on.","prompt.paused.storage_failed":"Paused: the game cannot be saved. Check the disk, then carry on.","prompt.piece_back":"Put the piece back in, then tap \u201CGo!\u201D.","prompt.screen.fit":"Drag the piece in to the green spot. Don't touch the edge!","prompt.screen.remove":"Drag the piece out to the green spot. Don't touch the edge!","prompt.screen.stretch":"Pull the band to the green peg. Don't touch the edge!","prompt.settling":"Nearly there\u2026 keep clear of the edge!","prompt.tweezers":"Lift the tweezers off the edge to begin.",referee:"Referee","referee.end":"End game","referee.fail":"Call a miss","referee.over":"This try has been decided in the meantime. Close the dialog to see whose turn it is.","referee.skip":"Skip this player","referee.succeed":"Call a success",reload:"Reload",rematch:"Rematch","replace.title":"Put it back first",resume:"Carry on","retire.hint":"Which one? It leaves this game, and nobody is paid for it.","role.doctor":"Doctor","role.specialist":"Specialist",save:"Save",scores:"Scores",seconds:"{seconds}\xA0s","setup.title":"Get the patient ready",sound:"Sound on this device",specialist_for:"Specialist for {ailments}",starts_in:"Seconds until the turn begins",time_left:"Time left","trouble.bridge_down":"The Operation bridge is not running","trouble.bridge_down.hint":"Start the bridge app or service. The game is saved and comes back by itself.","trouble.broker_down":"The MQTT broker cannot be reached","trouble.broker_down.hint":"Check that the broker is running. The game is saved and comes back by itself.","trouble.connecting":"Waking the patient\u2026","trouble.disconnected":"No connection to Home Assistant","trouble.disconnected.hint":"Check this device's network. The game comes back by itself.","trouble.no_table":"Waiting for the table","trouble.no_table.hint":"If this lasts, check Operation under Settings, Devices & services, and the table chosen for this card.","trouble.protocol_mismatch":"The bridge and the integration don't match","trouble.protocol_mismatch.hint":"Update both to the same version.","trouble.show":"Show {name}","trouble.starting":"The table is starting","trouble.starting.hint":"It waits until Home Assistant has started. The game is saved and comes back by itself.","trouble.table_gone":"This card's table has been deleted","trouble.table_gone.hint":"Edit the card and choose another, or add one under Settings, Devices & services.",tweezers:"Tweezers holding {ailment}. Drag, or use the arrow keys. The referee can also call this try.",undo:"Undo",vitals:"The patient's vital signs",voice:"Announcements"};var so={adams_apple:"Adam's Apple",broken_heart:"Broken Heart",wrenched_ankle:"Wrenched Ankle",butterflies:"Butterflies in the Stomach",water_on_the_knee:"Water on the Knee",spare_ribs:"Spare Ribs",funny_bone:"Funny Bone",charley_horse:"Charley Horse",writers_cramp:"Writer's Cramp",ankle_bone:"Ankle Bone Connected to the Knee Bone",wish_bone:"Wish Bone",bread_basket:"Bread Basket",brain_freeze:"Brain Freeze"};var lo={USD:"$",EUR:"\u20AC",GBP:"\xA3",JPY:"\xA5"};var Le=ao,co=so,zn=new Map(Object.entries(lo).map(([o,e])=>[e,o])),Rn=o=>o in Le,ge=class{constructor(e="en",t=Le,n=co){this.language=e;this.catalogue=t;this.ailments=n}say(e,t={}){let n=this.catalogue[e]??Le[e]??"";return(typeof n=="string"?n:n[new Intl.PluralRules(this.language).select(Number(t.count))]??n.other).replace(/\{(\w+)\}/g,(i,a)=>{let s=t[a]??"";return typeof s=="number"?this.number(s):s})}number(e,t){return new Intl.NumberFormat(this.language,t).format(e)}money(e,t){let n=zn.get(t);return n?this.number(e,{style:"currency",currency:n,currencyDisplay:"narrowSymbol",minimumFractionDigits:0}):`${this.number(e)}\xA0${t}`.trim()}seconds(e){return this.say("seconds",{seconds:this.number(e,{maximumFractionDigits:1})})}percent(e){return e===null?"\u2013":this.number(e,{style:"percent"})}list(e){return new Intl.ListFormat(this.language).format(e)}edition({id:e,name:t}){let n=`edition.${e}`;return Rn(n)&&Le[n]===t?this.say(n):t}mode(e){return this.say(`mode.${e}`)||e}ailment({id:e,name:t}){return co[e]===t&&this.ailments[e]||t}},xt=new Map,$t,mo=o=>$t=o;async function En(o){for(let e of new Set([o,o.split("-")[0]])){if(e==="en"||o.startsWith("en-"))return new ge(o);let t=i=>fetch(new URL(`languages/${i}.json${$t.search}`,$t)),[n,r]=await Promise.all([t(e),t(`${e}.common`)]);if(n.ok)return new ge(o,await n.json(),r.ok?(await r.json()).ailments:{})}return new ge}function De(o){let e=xt.get(o)??En(o).catch(()=>(xt.delete(o),new ge));return xt.set(o,e),e}var j=class extends B{constructor(){super(...arguments);this.language="en"}shouldUpdate(t){let{language:n}=this;return(t.has("language")||!this.texts)&&De(n).then(r=>{n===this.language&&(this.texts=r)}),!!this.texts}};p([f()],j.prototype,"language",2),p([x()],j.prototype,"texts",2);var ee=class extends j{constructor(){super(...arguments);this.feed=new Ge(this)}};p([f({attribute:!1})],ee.prototype,"connection",2),p([f({attribute:!1})],ee.prototype,"deviceId",2);var be=class extends j{setConfig(e){this.config=e}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}render(){let{texts:e}=this,t=wt.map(n=>({value:n,label:e.say(`editor.layout.${n}`)}));return c`<ha-form
.hass=${this.hass}
.data=${{layout:"full",...this.config}}
.schema=${[{name:"layout",required:!0,selector:{select:{mode:"list",options:t}}},{name:"device_id",selector:{device:{filter:{integration:"operation"}}}}]}
.computeLabel=${({name:n})=>e.say(`editor.${n}`)}
.computeHelper=${({name:n})=>n==="device_id"?e.say("editor.device_id.hint"):""}
@value-changed=${n=>Ne(this,"config-changed",{config:n.detail.value})}
></ha-form>`}};p([x()],be.prototype,"config",2),p([f({attribute:!1})],be.prototype,"hass",2);var _t="#eef3f8",kt="#8493a8",St="#4b2142",po=new Map([["broken_heart",[304,298,.62]],["butterflies",[182,388,.66]],["bread_basket",[298,390,.64]],["spare_ribs",[176,298,.62]],["wish_bone",[240,338,.56]],["funny_bone",[104,314,.56]],["writers_cramp",[382,280,.6]],["charley_horse",[176,496,.58]],["water_on_the_knee",[304,546,.54]],["ankle_bone",[167,596,.72]],["wrenched_ankle",[318,610,.52]],["adams_apple",[240,260,.54]],["brain_freeze",[240,76,.52]]]),Mn=[414,440,.6];function An(o){let e=[...po].filter(([t])=>!o.some(n=>n.id===t));return o.map(t=>[t,po.get(t.id)??e.shift()?.[1]])}var On=2,Fe=o=>o==="target"||o==="missing",In=([o,e])=>e<120?-90:(o<=240?-1:1)*(Math.abs(o-240)>120?25:70),Bn=["#ff9db0","#8fd0ff","#fff","#b7e67e"],Nn=([o,e])=>k`
<g transform="translate(${o} ${e}) rotate(${o*e%7*16-48})" fill=${Bn[(o+e*3)%7%4]}>
<rect x="-28" y="-11" width="56" height="22" rx="11" stroke=${Y} stroke-width="2.5" />
<rect x="-9" y="-7" width="18" height="14" rx="3" fill=${Y} opacity=".2" />
<path d="M-19-3v.1m0 6v.1M19-3v.1m0 6v.1" stroke=${Y} stroke-width="2.5" opacity=".5" />
</g>`;function uo(o,e,t,n=!1){if(t==="mended")return Nn(e);let[r,i,a]=e,s=Fe(t)&&!n;return k`<g class="cavity ${t}" data-ailment=${o.id}
transform="translate(${r} ${i}) scale(${s?a*1.25:a})">
${s?k`<circle class="halo" r="86" />`:""}
${Fe(t)?k`<circle class="spotlight" r=${n?60:70} />`:""}
${Re(o,kt,15)}${Re(o,_t,12.5)}${Re(o,St,8)}
${t==="cured"?"":k`<g class="content">${ze(o)}</g>`}
${s?k`<g transform="rotate(${In(e)})">
<path class="pointer" d="M0-78L-30-112H-13V-142H13V-112H30Z" /></g>`:""}
</g>`}function ye({mood:o,label:e,ailments:t,present:n,target:r,missing:i=[],mended:a}){let s=d=>i.includes(d)?"missing":d===r?"target":n.includes(d)?"in":a?.(d)?"mended":"cured",l=An(t).map(([d,y])=>({piece:d,spot:y,status:s(d.id)})),m=l.filter(({status:d})=>Fe(d));return c`<svg class="patient" viewBox="14 6 456 708" role="img" aria-label=${e}>
${Yt()}${Xt()}
<g transform="translate(240 132)">${Ee(o)}</g>
${l.map(d=>d.spot&&!Fe(d.status)?uo(d.piece,d.spot,d.status):"")}
${m.map(d=>uo(d.piece,d.spot??Mn,d.status,m.length>On))}
</svg>`}var w=({game:o},e,t)=>({action:e,game:o?.id,...t}),L=(o,e,t)=>w(o,e,{attempt:o.attempt?.number,...t}),te=(o,e,t)=>L(o.state,e,_(o).free_choice?{ailment:t?.id}:{});function He(o,e){let t=o.state.phase==="ready"?"fail":"touch";return te(o,Z(o.info,"buzz")?"buzz":t,e)}var fo=o=>o.undo?w(o,"undo",{call:o.undo.id}):L(o,"undo");var Tt={forgiven_touches:2,time_limit:null},Ue={forgiven_touches:0,time_limit:"game"},Ct=({ailments:o})=>o.filter(e=>e.default).map(({id:e})=>e),je=({editions:o,edition:e},t)=>o.find(n=>n.id===t)??o.find(n=>n.id===e)??o[0],Gn=({board:o})=>o.online!==null||o.contact!==null||Object.keys(o.cavities).length>0;function ho(o,e,t,n={}){let r={...o,players:o.players.length?o.players.map(({name:l})=>({name:l})):[{name:""},{name:""}],settings:o.players.flatMap(({name:l,little_one:m})=>m===void 0?[]:{name:l,...m?Tt:Ue}),played_on:o.played_on??(!e.last_start&&Gn(e)?"toy":"screen"),...n},i=je(t,r.edition),a=i.id===r.edition&&r.ailments,s=a?a.filter(l=>i.ailments.some(m=>m.id===l)):Ct(i);return{...r,edition:i.id,ailments:s}}var Ve=({settings:o},{name:e,unclaimed:t})=>({...o.find(n=>N(n.name,e)),...t,name:e}),go=(o,e,t)=>({...Ue,spoken_name:null,...oo(t,e.name),...Ve(o,e)}),bo=(o,e,t)=>[...o.settings.filter(n=>!N(n.name,e)),Ve(o,{name:e,unclaimed:t})],$e=({players:o,mode:e},t)=>o.slice(0,Q(t,e).solo?1:void 0),yo=(o,e,t)=>$e(o,e).map((n,r)=>Ve(o,{...n,name:n.name.trim()||t(r+1)}));function vo(o,e){let t=o.map(({name:n})=>n);return t.some(n=>[...n].length>32)?"long_name":t.some((n,r)=>t.slice(0,r).some(i=>N(n,i)))?"same_name":e.length?void 0:"no_pieces"}function wo({settings:o,difficulty:e,...t},n,r){return{...t,players:r,...Q(n,t.mode).team&&{difficulty:e}}}function xo(o,{last_start:e},t){let n=(s,l)=>JSON.stringify([[l,s.mode,s.played_on,s.time_limit,s.handover,s.first===null],[s.edition,[...s.ailments].sort(),Q(t,s.mode).team&&s.difficulty]]),r=$e(o,t),i=r.map(({name:s})=>s),a=r.some(s=>Object.keys(Ve(o,s)).length>1);return e!==null&&!a&&n(o,i)===n(e,e.players)}function $o(o,e,t){let n=i=>i.flatMap(a=>{let s=e.players.find(({name:u})=>N(u,a.name));if(!s)return a;let l=t.merged[s.id]??s.id,m=t.players.find(u=>u.id===l),d=!t.player_count&&t.players.length<e.players.length;return m?m.name===s.name?a:i.some(u=>u!==a&&N(u.name,m.name))?[]:{...a,name:m.name}:d||t.forgotten.includes(l)?[]:a}),r=o.players&&n(o.players);return{...o,...r&&{players:r.length?r:[{name:""}]},...o.settings&&{settings:n(o.settings)}}}var We=o=>c`<ol class="steps">
<li>${S({id:"butterflies",name:""})}${o.say("help.turn")}</li>
<li>${C("ouch")}${o.say("help.edge")}</li>
<li>${g("star")}${o.say("help.specialist")}</li>
<li>${C("happy")}${o.say("help.win")}</li>
</ol>`;var Ln=6,_o=(o,e)=>[...new Set(typeof e=="number"?[...o,e]:o)].sort((t,n)=>t-n),Ke=(o,e,t)=>_o(e,t).map(n=>[n,o.seconds(n)]),Pt=o=>e=>o.say("lobby.stand_in",{number:e});function Dn(o,e,t){let{forgiven_touches:n,time_limit:r,spoken_name:i}=e;return c`<div class="fair-play">
${U(o.say("fair.forgiven"),_o([0,1,2,3,5],n).map(a=>[a,String(a)]),n,a=>t({forgiven_touches:a}))}
${U(o.say("fair.time_limit"),[["game",o.say("fair.as_game")],[null,o.say("no_limit")],...Ke(o,[30,60,120],r)],r,a=>t({time_limit:a}))}
<label class="field">
${o.say("fair.spoken_name")}
<input
maxlength=${32}
.value=${i??""}
@change=${a=>t({spoken_name:re(a).trim()||null})}
/>
</label>
</div>`}function Fn({screen:o,draft:e,change:t,expanded:n,expand:r},i,a){let{texts:s,records:l,info:m}=o,{players:d}=e,y=Pt(s)(a+1),u=i.name.trim()||y,H=go(e,{...i,name:u},l),b=A=>t({players:d.map(jt=>jt===i?A:jt)}),z=A=>i.name.trim()?t({settings:bo(e,u,A)}):b({...i,unclaimed:{...i.unclaimed,...A}}),R=()=>{!i.unclaimed||!i.name.trim()||(z(i.unclaimed),b({name:i.name}))},de=A=>{r(),t({players:A})},bt=d.filter(A=>A!==i),$n=()=>de([...bt.slice(0,a-1),i,...bt.slice(a-1)]),_n=$e(e,m).length>1;return c`<li>
<div class="player">
${O(a+1)}
<input
aria-label=${s.say("lobby.name",{number:a+1})}
placeholder=${y}
autocomplete="off"
.value=${eo(i.name)}
@input=${A=>b({...i,name:re(A)})}
@change=${R}
/>
${Me(s.say("little_one"),"little",Oe(H),u,A=>z(A?Tt:Ue))}
<button
class="round"
title=${s.say("lobby.settings",{name:u})}
aria-label=${s.say("lobby.settings",{name:u})}
aria-expanded=${n===a}
@click=${()=>r(n===a?void 0:a)}
>
${g("sliders")}
</button>
<span class="arrange">
${a?E(s.say("lobby.move_up",{name:u}),"up",$n):""}
${_n?E(s.say("lobby.remove",{name:u}),"close",()=>de(bt)):""}
</span>
</div>
${n===a?Dn(s,H,z):""}
</li>`}function ko(o){let{screen:e,draft:t,change:n}=o,{texts:r,records:i,info:a}=e,{players:s}=t,{solo:l}=Q(a,t.mode),m=$e(t,a),d=s.findIndex(({name:b})=>!b.trim()),y=b=>{let z=s.filter(R=>R.name.trim()&&!N(R.name,b));l?n({players:[{name:b},...z].slice(0,6)}):d<0?n({players:[...s,{name:b}]}):n({players:s.map((R,de)=>de===d?{name:b}:R)})},u=!l&&s.length<6,H=(l||u||d>=0?[...s,...i?.players??[]]:[]).map(({name:b})=>b).filter((b,z,R)=>b.trim()&&R.findIndex(de=>N(de,b))===z).filter(b=>!m.some(z=>N(z.name,b))).slice(0,Ln);return c`<section class="panel who">
<header>
<h2>${r.say("lobby.who")}</h2>
${u?$(r.say("lobby.add"),"plus",()=>n({players:[...s,{name:""}]})):""}
</header>
<ol class="players">
${m.map((b,z)=>Fn(o,b,z))}
</ol>
${H.length?c`<div class="chips">${H.map(b=>$(b,"plus",()=>y(b),"quiet"))}</div>`:""}
${l||s.length<2?"":c`<label class="check">
<input
type="checkbox"
.checked=${t.first===null}
@change=${()=>n({first:t.first===null?1:null})}
/>
${r.say("lobby.draw_first")}
</label>`}
<p class="hint">${g("little")}${r.say("help.little_one")}</p>
<div class="spare">
<div>
<h3>${r.say("dialog.help")}</h3>
${We(r)}
</div>
</div>
</section>`}var Hn=["easy","normal","hard"],ie=class extends B{constructor(){super(...arguments);this.changes={};this.change=t=>this.changes={...this.changes,...t}}createRenderRoot(){return this}willUpdate(t){let[n,r]=[t.get("screen")?.records,this.screen.records];n&&r&&n!==r&&(this.changes=$o(this.changes,n,r))}render(){let{screen:t,change:n,expanded:r}=this,{texts:i,state:a,info:s,feed:l}=t,m=ho(l.table.next_game,a,s,this.changes),d=je(s,m.edition),y=yo(m,s,Pt(i)),u=vo(y,m.ailments),H=w(a,"start",wo(m,s,y)),b=d.ailments.filter(R=>R.default||m.ailments.includes(R.id)),z=i.say("patient",{count:m.ailments.length});return c`<div class="form">
${ko({screen:t,draft:m,change:n,expanded:r,expand:R=>this.expanded=R})}
${this.rules(m)}
<div class="column">
<div class="stage">
${ye({mood:"calm",label:z,ailments:b,present:m.ailments})}
</div>
${this.pieces(m,d)}
</div>
</div>
<footer>
<p role="status">${u?i.say(`lobby.${u}`,{count:32}):""}</p>
${T(t)}
${xo(m,a,s)?v(t,i.say("rematch"),"rematch",w(a,"rematch"),{look:"big"}):""}
${v(t,i.say("lobby.start"),"play",H,{look:"big primary",enabled:!u})}
</footer>`}rules(t){let{change:n}=this,{texts:r,info:i}=this.screen;return c`<section class="panel rules">
<h2>${r.say("lobby.how")}</h2>
${U(r.say("lobby.played_on"),[["screen",r.say("played_on.screen"),"screen"],["toy",r.say("played_on.toy"),"tweezers"]],t.played_on,a=>n({played_on:a}),"tiles")}
${U(r.say("lobby.mode"),i.modes.map(({id:a,icon:s})=>[a,r.mode(a),Vt(s)]),t.mode,a=>n({mode:a}),"tiles")}
<p class="hint">${r.say(`mode.${t.mode}.hint`)}</p>
${Q(i,t.mode).team?U(r.say("lobby.difficulty"),Hn.map(a=>[a,r.say(`difficulty.${a}`)]),t.difficulty,a=>n({difficulty:a})):""}
${U(r.say("lobby.time_limit"),[[null,r.say("no_limit")],...Ke(r,[30,60,120],t.time_limit)],t.time_limit,a=>n({time_limit:a}))}
${U(r.say("lobby.handover"),[...Ke(r,[5,10],t.handover),[null,r.say("lobby.handover.manual")]],t.handover,a=>n({handover:a}))}
</section>`}pieces({ailments:t},n){let{texts:r,info:i}=this.screen,a=l=>{let m=je(i,re(l));this.change({edition:m.id,ailments:Ct(m)})},s=l=>this.change({ailments:n.ailments.map(({id:m})=>m).filter(m=>t.includes(m)!==(m===l))});return c`<section class="panel box">
<header>
<h2>${r.say("lobby.pieces")}</h2>
<select aria-label=${r.say("lobby.edition")} @change=${a}>
${i.editions.map(l=>c`<option value=${l.id} .selected=${l===n}>${r.edition(l)}</option>`)}
</select>
</header>
<div class="picker">
${n.ailments.map(l=>c`<button
title="${r.ailment(l)} · ${r.money(l.fee,n.currency)}"
aria-label=${r.ailment(l)}
aria-pressed=${t.includes(l.id)}
@click=${()=>s(l.id)}
>
${S(l)}
</button>`)}
</div>
</section>`}};p([f({attribute:!1})],ie.prototype,"screen",2),p([x()],ie.prototype,"changes",2),p([x()],ie.prototype,"expanded",2);var So="operation";var To,_e=()=>clearInterval(To);async function Un(o){if(document.hidden||!o.connected)return!1;let[e,t]=await Promise.all([o.sendMessagePromise({type:"get_config"}),o.sendMessagePromise({type:"get_panels"})]);return e.state!=="NOT_RUNNING"&&So in t}function Co(o){let e=0;_e(),To=setInterval(async()=>{if(location.pathname.split("/")[1]!==So)return _e();if(e>=3)return _e(),location.reload();e=await Un(o).catch(()=>!1)?e+1:0},1500)}var V=class extends j{constructor(){super(...arguments);this.narrow=!1;this.chosen=fe("table")}connectedCallback(){super.connectedCallback(),_e()}disconnectedCallback(){super.disconnectedCallback(),this.hass&&Co(this.hass.connection)}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}willUpdate(t){let n=t.get("hass");this.hass&&(!this.hasUpdated||n&&n.devices!==this.hass.devices)&&Be(this.hass.connection).then(r=>this.tables=r,()=>this.tables??=[])}render(){let{hass:t,tables:n}=this;if(!t||!n)return"";let r=n.find(({device_id:i})=>i===this.chosen)??n[0];return c`<operation-theatre
.connection=${t.connection}
.language=${t.language}
.admin=${t.user?.is_admin??!1}
.deviceId=${r?.device_id}
.menuButton=${this.narrow||t.dockedSidebar==="always_hidden"}
>${n.length>1?this.tableChoice(n,r):""}</operation-theatre>`}tableChoice(t,n){let r=i=>he("table",this.chosen=re(i));return c`<select slot="title" aria-label=${this.texts.say("editor.device_id")} @change=${r}>
${t.map(i=>c`<option value=${i.device_id} .selected=${i===n}>${i.name}</option>`)}
</select>`}};V.styles=pe`
operation-theatre {
height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
}
select {
max-width: 100%;
border: 0;
background: var(--primary-background-color);
color: inherit;
font: inherit;
}
`,p([f({attribute:!1})],V.prototype,"hass",2),p([f({type:Boolean})],V.prototype,"narrow",2),p([x()],V.prototype,"tables",2),p([x()],V.prototype,"chosen",2);var ve=h(`svg{stroke-linecap:round;stroke-linejoin:round}.patient{display:block;width:100%;height:100%;overflow:visible}.pillow{fill:color-mix(in srgb,#fff 90%,var(--surface));stroke:#2bb3a666;stroke-width:4}.cavity{--mark: #ffd93b}.cavity.missing{--mark: #ff5a4f}.halo{fill:var(--mark);opacity:.45;animation:breathe 1.1s ease-in-out 110 alternate}.spotlight{fill:#fffbe0;stroke:var(--mark);stroke-width:9}.pointer{fill:var(--mark);stroke:#43283c;stroke-width:5;animation:point .7s ease-in-out 170 alternate}.missing .content{opacity:.5}.patient .eyes{animation:blink 5s 24}.head.ouch{animation:wince .5s ease-out}.head.happy{animation:nod .9s ease-in-out 2}.snore{animation:point 1.8s ease-in-out 66 alternate}@keyframes breathe{to{scale:1.2;opacity:.25}}@keyframes point{to{translate:0 -12px}}@keyframes blink{0%,95%,to{scale:1 1}97.5%{scale:1 .1}}@keyframes wince{25%{rotate:-5deg}65%{rotate:4deg}}@keyframes nod{50%{rotate:4deg}}
`);var Ye=h(`:host{display:block;--page: var(--primary-background-color, #fafafa);--surface: var(--card-background-color, #fff);--text: var(--primary-text-color, #212121);--muted: color-mix(in srgb, var(--text) 70%, var(--surface));--tint: color-mix(in srgb, var(--text) 6%, var(--surface));--line: color-mix(in srgb, var(--text) 15%, var(--surface));--accent: #0b7f76;--accent-tint: color-mix(in srgb, #2bb3a6 20%, var(--surface));--good: #17833f;--bad: #d4302a;--gold: #ffd24a;--on-gold: #4a3200;--seat: var(--accent);--shadow: 0 0 0 1px color-mix(in srgb, var(--text) 8%, transparent), 0 .1em .5em #00000014;color:var(--text);font-family:ui-rounded,var(--ha-font-family-body, Roboto),sans-serif;line-height:1.25}*{box-sizing:border-box;min-width:0}h1,h2,h3,p,ol,ul{margin:0;padding:0;list-style:none;overflow-wrap:break-word}h1,h2,h3,b{font-weight:900}h2{font-size:1.2em}h3{font-size:1em}.hint{color:var(--muted);font-size:.88em}.name{overflow:hidden;font-weight:700;text-overflow:ellipsis;white-space:nowrap}.name.long{font-size:.8em;line-height:1.1;overflow-wrap:anywhere;white-space:normal}.icon,.piece,.badge{flex:none;width:1.35em;height:1.35em;vertical-align:middle}.icon{fill:none;stroke:currentColor;stroke-width:2.2}.icon-crown{fill:var(--gold);stroke:#b97d00;stroke-width:1.6}.badge{width:2.2em;height:2.2em;fill:var(--seat)}.badge path{fill:#fff;fill-rule:evenodd;stroke:#fff;stroke-width:1.6}.portrait{flex:none;overflow:visible}.ring{flex:none}@media(prefers-reduced-motion:reduce){*{animation:none!important;transition:none!important}}
`);var Xe=h(`button,input,select{color:inherit;font:inherit}button{padding:0;border:0;background:none;cursor:pointer;touch-action:manipulation}button:disabled{opacity:.4;cursor:default}[aria-disabled]{opacity:.55;cursor:default}:focus-visible,.choice label:has(:focus-visible){outline:.18em solid var(--text);outline-offset:.1em}input,select{height:2.7em;padding:0 .7em;border:1px solid var(--line);border-radius:.7em;background:var(--surface);text-overflow:ellipsis}input::placeholder{color:var(--muted);font-weight:400}.button,.round,.toggle,.choice label{display:inline-flex;align-items:center;justify-content:center;gap:.4em;min-height:2.7em;font-weight:700}.button{padding:.3em .9em;border-radius:.8em;background:var(--surface);box-shadow:inset 0 0 0 1px var(--line);transition:translate .08s,opacity .2s}.button:enabled:active{translate:0 .1em}.button.primary,.button.seat,.button.good,.button.bad{--fill: var(--accent);background:var(--fill);color:#fff;box-shadow:inset 0 -.2em #00000038;padding-bottom:.45em}.button.seat{--fill: var(--seat)}.button.good{--fill: var(--good)}.button.bad{--fill: var(--bad)}.button.big{font-size:1.3em;font-weight:900;line-height:1.1}.big .icon{stroke-width:2.8}.big .icon-play,.big .icon-bolt{fill:currentColor;stroke-width:1.5}.round{flex:none;width:2.7em;border-radius:50%}.round[aria-pressed=false]{color:var(--muted)}.round[aria-expanded=true]{background:var(--accent-tint)}@media(hover:hover){.round:hover{background:var(--line)}.button:enabled:hover{filter:brightness(.96)}}.toggle{flex:none;padding:0 .65em;border-radius:1.4em;background:var(--tint);color:var(--muted)}.toggle[aria-pressed=true]{background:var(--gold);color:var(--on-gold)}.toggle[aria-pressed=true] .icon{fill:#fff3d6}fieldset{margin:0;padding:0;border:0}legend,.field{padding:0 0 .3em;color:var(--muted);font-size:.88em;font-weight:700}.field{display:grid;gap:.3em}.field input{color:var(--text)}.choice div{display:flex;gap:.3em}.choice label{position:relative;flex:auto;padding:.2em .4em;border-radius:.7em;background:var(--tint);font-size:.94em;text-align:center}.choice label:has(:checked){background:var(--accent);color:#fff}.choice input{position:absolute;inset:0;width:100%;height:100%;margin:0;opacity:0;cursor:pointer}.tiles div{flex-wrap:wrap}.tiles label{flex-direction:column;gap:.15em;padding-block:.55em}.tiles .icon{font-size:1.25em}.check{display:flex;align-items:center;gap:.6em;min-height:2em}.check input{width:1.3em;height:1.3em;margin:0 .45em;accent-color:var(--accent)}.picker{display:grid;grid-template-columns:repeat(auto-fill,minmax(2.7em,1fr));gap:.3em}.picker button{aspect-ratio:1;padding:.25em;border-radius:.7em;background:var(--tint)}.picker [aria-pressed=true]{background:color-mix(in srgb,var(--seat) 22%,var(--surface));box-shadow:inset 0 0 0 .12em var(--seat)}.picker .piece{display:block;width:100%;height:100%}.players{display:grid;gap:.4em}.player{display:flex;align-items:center;gap:.35em}.player input,.player .name{flex:1;width:0;font-weight:700}.inline{display:flex;flex-wrap:wrap;justify-content:end;gap:.5em}.inline input{flex:1 1 9em}.inline p{width:100%}
`);var D=(o,e)=>o?.ailments.find(t=>t.id===e),oe=(o,e)=>e.flatMap(t=>D(o,t)??[]),F=({players:o,attempt:e})=>o.find(t=>t.seat===e?.seat),ae=({texts:o,state:e},t)=>o.money(t,e.game?.currency??""),Ze=(o,e)=>_(o).scoring==="money"?ae(o,e):o.texts.say("pieces",{count:e});var zt=(o,{trouble:e,others:t,standIn:n})=>(e==="table_gone"?t:[]).map(r=>$(o.say("trouble.show",{name:r.name}),"play",()=>n(r),"primary")),Po=(o,e,t=e.trouble)=>t&&c`<div class="trouble ${t}" role="alert">
<div>
${C("asleep")}
<h2>${o.say(`trouble.${t}`)}</h2>
${t==="connecting"?"":c`<p>${o.say(`trouble.${t}.hint`)}</p>`}
${zt(o,e)}
</div>
</div>`;function zo({texts:o,state:e}){let t=e.notices.map(({code:n,ailment:r})=>{let i=D(e.game,r);return o.say(`notice.${n}`,{ailment:i?o.ailment(i):r??""})});return c`<div class="notices" role="status">
${t.filter(Boolean).map(n=>c`<p>${g("warning")}${n}</p>`)}
</div>`}var Ro=h(`.scoreboard{display:flex;flex-direction:column;gap:.7em;height:100%;padding:1em;overflow:auto}.scoreboard>*{flex:none}.scoreboard>.scores{flex:0 1 auto;grid-auto-rows:max-content;min-height:3em;overflow:auto}header{display:flex;align-items:center;gap:.8em}header>svg{width:3.6em;height:3.2em}header>.portrait{scale:1.25}header div{flex:1}.ring{width:3.2em}.scores [aria-current=false]{background:var(--tint);box-shadow:none}
`);var Qe=h(`.scores{display:grid;gap:.35em}.scores li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;column-gap:.5em;padding:.4em .7em .4em .45em;border-radius:.9em;background:var(--surface);box-shadow:var(--shadow)}.scores [aria-current=true]{background:color-mix(in srgb,var(--seat) 16%,var(--surface));box-shadow:inset 0 0 0 .15em var(--seat)}.scores li:has(.cards) .badge{grid-row:span 2}.score{display:flex;align-items:center;gap:.2em;font-weight:900;white-space:nowrap}.cards{display:flex;flex-wrap:wrap;grid-column:2 / -1;gap:.15em;margin-top:.15em}.cards .piece{width:1.55em;height:1.55em;padding:.08em;border-radius:.3em;background:#ffeeb3}.vitals{--sign: #4be39b;--beat: 1.1s;display:grid;grid-template-columns:1fr auto;align-items:center;gap:.3em .7em;padding:.6em .8em;border:.2em solid #3c5566;border-radius:1em;background:#0d202b;color:var(--sign);font-weight:900}.vitals.weak{--sign: var(--gold);--beat: .8s}.vitals.critical{--sign: #ff8077;--beat: .55s}.vitals operation-countdown{font-size:2em}.pulse{width:100%;height:2.4em;-webkit-mask:linear-gradient(90deg,#0000,#000 40%);mask:linear-gradient(90deg,#0000,#000 40%)}.pulse path{fill:none;stroke:currentColor;stroke-width:2;animation:heartbeat var(--beat) linear 1200}.hearts{display:flex;flex-wrap:wrap;grid-column:1 / -1;align-items:center;gap:.1em;font-size:1.15em}.hearts .icon{display:block;stroke:#6c8494}.hearts .full .icon{fill:#ff5d73;stroke:#ff5d73}.calls h3{margin-bottom:.3em;color:var(--muted);font-size:.88em}.calls li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;gap:.5em;width:100%;height:2.1em;font-size:.92em}.calls .piece{font-size:1.25em}.verdict{display:flex;align-items:center;gap:.2em;color:var(--muted);font-weight:700;white-space:nowrap}.success .verdict{color:color-mix(in srgb,#1fae56 68%,var(--text))}.buzz .verdict,.time_up .verdict{color:color-mix(in srgb,#f0443c 72%,var(--text))}@keyframes heartbeat{to{translate:-60px}}
`);function Je(o){let e=o.querySelector('.scores [aria-current="true"]');if(!e)return;let t=e.parentElement,[n,r]=[e.getBoundingClientRect(),t.getBoundingClientRect()];t.scrollTop+=n.top-r.top-(r.height-n.height)/2}function jn(o,e,t){let{texts:n,state:r}=o,i=oe(r.game,e.specialist_cards),a=n.say("specialist_for",{ailments:n.list(i.map(l=>n.ailment(l)))}),s=e.seat===r.attempt?.seat;return c`<li style=${K(e.seat)} aria-current=${s}>
${O(e.seat)} ${X(e.name)}
<span class="score">${t?g("crown"):""}${Ze(o,e.score)}</span>
${i.length?c`<span class="cards" role="img" aria-label=${a} title=${a}>
${i.map(S)}
</span>`:""}
</li>`}function et(o){let{players:e}=o.state,t=Math.max(1,...e.map(r=>r.score)),n=!_(o).team&&e.length>1;return c`<ul class="scores of-${e.length}" aria-label=${o.texts.say("scores")}>
${e.map(r=>jn(o,r,n&&r.score===t))}
</ul>`}var Vn="h14l3-4 3 4h5l3 5 4-20 4 24 3-9h6q4-7 8 0h7",Eo=12;function tt({texts:o,state:{team:e},clock:t}){if(!e)return"";let{buzzes_allowed:n,buzzes_left:r}=e,i=Math.min(r/n,e.remaining/e.time_limit),a=Array.from({length:n>Eo?1:n},(s,l)=>c`<span class=${l<r?"full":""}>${g("heart")}</span>`);return c`<section
class="vitals ${i<=.25?"critical":i<=.5?"weak":""}"
aria-label=${o.say("vitals")}
>
<svg class="pulse" viewBox="0 0 600 32" preserveAspectRatio="xMinYMid slice" aria-hidden="true">
<path d="M0 20${Vn.repeat(11)}" />
</svg>
<operation-countdown
.remaining=${e.remaining}
.clock=${t}
.running=${e.ends_at!==null}
></operation-countdown>
<div class="hearts" role="img" aria-label=${o.say("buzzes_left",{count:r})}>
${a}${n>Eo?r:""}
</div>
</section>`}var Wn={success:"check",buzz:"bolt",time_up:"clock",skipped:"skip",retired:"close"};function qn(o,e){let{texts:t,state:n}=o,r=D(n.game,e.ailment),i=r?t.ailment(r):"",a=e.fee===null?t.say("got_it"):ae(o,e.fee),s=t.say(`call.${e.type}`,{fee:a});return c`<li class=${e.type}>
<span role="img" aria-label=${i} title=${i}
>${r?S(r):g("tweezers")}</span
>
<bdi class="name">${e.type==="retired"?i:e.player}</bdi>
<span class="verdict">${g(Wn[e.type]??"flag")}${s}</span>
</li>`}var ot=o=>c`<section class="calls">
<h3>${o.texts.say("calls")}</h3>
${o.state.calls.length?c`<ol>
${[...o.state.calls].reverse().map(e=>qn(o,e))}
</ol>`:c`<p class="hint">${o.texts.say("calls.none")}</p>`}
</section>`;var q=400,rt=500,we=112,se=25,Mo=27,Kn=11,Yn=20,Ao=[[[130,425],[235,385],[270,305],[200,235],[150,175],[150,96]],[[90,430],[230,430],[305,370],[255,300],[130,280],[95,215],[145,160],[150,96]],[[75,438],[270,440],[330,385],[270,330],[120,335],[70,275],[120,222],[225,222],[268,170],[268,96]],[[200,345],[120,352],[66,400],[120,447],[280,447],[338,385],[322,280],[240,244],[130,255],[66,220],[78,170],[78,96]]],Xn=[[150,440],[136,365],[200,305],[262,245],[250,178]],W=(o,e)=>Math.hypot(o[0]-e[0],o[1]-e[1]),nt=(o,e,t)=>[o[0]+(e[0]-o[0])*t,o[1]+(e[1]-o[1])*t];function Oo(o,e=4){if(!e)return o;let t=o.slice(1).flatMap((n,r)=>[nt(o[r],n,.25),nt(o[r],n,.75)]);return Oo([o[0],...t,o.at(-1)],e-1)}function Io(o,e){let t=i=>Math.log(Math.max(1,i)),n=t(Math.min(...e)),r=Math.max(t(Math.max(...e))-n,Math.log(4));return Math.min(1,Math.max(0,(t(o)-n)/r))}function Bo({id:o,kind:e},t){let n=e==="stretch"?Xn:Ao[Math.round(t*(Ao.length-1))],r=Wt(o)%2,i=Oo(n.map(([a,s])=>[r?q-a:a,s]));return{line:e==="fit"?i.reverse():i,clearance:Mo+(Kn-Mo)*t}}function Rt({line:o},e){let t=o[0];for(let n=1;n<o.length;n++){let[r,i]=[o[n-1],o[n]],a=(e[0]-r[0])*(i[0]-r[0])+(e[1]-r[1])*(i[1]-r[1]),s=nt(r,i,Math.min(1,Math.max(0,a/W(r,i)**2)));W(s,e)<W(t,e)&&(t=s)}return t}var Et=(o,e)=>W(Rt(o,e),e)/o.clearance;function No(o,e,t){let n=Math.ceil(W(e,t)),r=o.line.at(-1);for(let i=1;i<=n;i++){let a=nt(e,t,i/n);if(r[1]<we&&a[1]<we||W(a,r)<=Yn)return{at:r,result:"done"};if(Et(o,a)>1)return{at:a,result:"touch"}}return{at:t}}function Zn(o){let{texts:e,state:t}=o;if(t.paused!=="conferring"){if(t.paused)return v(o,e.say("resume"),"play",w(t,"resume"),{look:"big primary"});if(t.phase==="ready")return v(o,e.say("begin"),"play",L(t,"begin"),{look:"big seat"});if(!(t.phase!=="setup"&&t.phase!=="replace"))return v(o,e.say("pieces_in"),"check",L(t,"pieces_in"),{look:"big"})}}function Qn(o){let{texts:e,state:t,target:n}=o,{game:r,attempt:i,phase:a,paused:s}=t;if(r?.played_on!=="toy"||!i||s)return[];let l=a==="ready"&&i.by_hand&&i.touch_by_hand;if(!l&&a!=="operating"&&a!=="settling")return[];let m=y=>({look:`big ${l?`early-${y}`:y}`,wary:l}),d={...He(o,n),forgiven_left:i.forgiven_left};return[i.by_hand&&v(o,e.say("got_it"),"check",te(o,"succeed",n),m("good")),i.touch_by_hand&&v(o,e.say("buzz"),"bolt",d,m("bad"))].filter(Boolean)}function Go(o){let[e,t]=[Zn(o),Qn(o)];return c`${T(o,n=>n!=="undo"&&n!=="pause")}
${e?c`<div class="actions">${e}</div>`:""}
${t.length?c`<div class="actions">${t}</div>`:""}`}function Jn({texts:o,state:e,target:t},n){return n?c`<div class="picker" role="group" aria-label=${o.say("choose_piece")}>
${oe(e.game,e.remaining).map(r=>c`<button
aria-label=${o.ailment(r)}
title=${o.ailment(r)}
aria-pressed=${r.id===t?.id}
@click=${()=>n(r.id)}
>
${S(r)}
</button>`)}
</div>`:""}function er(o){let{texts:e,state:t,records:n,target:r}=o,{attempt:i,game:a}=t,l=Ae(n,F(t)?.name??"")?.ailments.find(({id:d})=>d===r?.id)?.best_times[a.played_on],m=i?.forgiven_left;return c`<div class="facts">
${r&&_(o).scoring==="money"?c`<span class="fee">${ae(o,i?.ailment&&i.fee||r.fee)}</span>`:""}
${m?c`<span class="fact">${g("shield")}${e.say("forgiven_left",{count:m})}</span>`:""}
${l?c`<span class="fact best"
>${g("clock")}${e.say("best_time",{time:e.seconds(l)})}</span
>`:""}
</div>`}function Lo(o,e){let{texts:t,state:n,target:r}=o,i=F(n);if(!i||n.phase==="setup"||n.phase==="replace")return c`<section class="turn">
<header>
${g("tweezers")}
<h2>${t.say(n.phase==="setup"?"setup.title":"replace.title")}</h2>
</header>
<div class="needed">${oe(n.game,n.missing).map(S)}</div>
</section>`;let{role:a}=n.attempt;return c`<section class="turn ${a}">
<header>
${O(i.seat)}
<div>
<small>${a==="specialist"?g("star"):""}${t.say(`role.${a}`)}</small>
<h2 class=${i.name.length>14?"long":""}><bdi>${i.name}</bdi></h2>
</div>
</header>
<div class="operation">
<div class="plate">${r?S(r):g("tweezers")}</div>
<div class="about">
<small>${r?t.say(`kind.${r.kind}`):""}</small>
<h3>${r?t.ailment(r):t.say("any_piece")}</h3>
${er(o)}
</div>
</div>
${Jn(o,e)}
</section>`}function tr({handover:o,game:e,players:t}){return o?.waits_for==="tweezers"?"prompt.tweezers":o?.reason==="nobody_playing"||o?.reason==="piece_back"?`prompt.${o.reason}`:o?.waits_for==="begin"?"prompt.manual":e?.played_on==="screen"||t.length===1?"prompt.get_ready":"prompt.pass"}function or({game:o,attempt:e},t){return o?.played_on==="screen"?`prompt.screen.${t?.kind??"remove"}`:e?.by_hand||e?.touch_by_hand?"prompt.by_hand":"prompt.operating"}function Mt({texts:o,state:e,target:t}){let{phase:n,paused:r,game:i,missing:a}=e;if(r)return o.say(`prompt.paused.${r}`)||o.say("prompt.paused.referee");if(n==="ready")return o.say(tr(e),{name:F(e)?.name??""});if(n==="operating")return o.say(or(e,t));if(n==="settling")return o.say("prompt.settling");let s=o.list(oe(i,a).map(m=>o.ailment(m))),l=a.length;return o.say(l>3?"prompt.missing_many":"prompt.missing",{count:l,ailments:s})}function At({texts:o,state:e,clock:t}){let{timer:n,handover:r,game:i,paused:a}=e,s=r?.waits_for==="countdown"&&!a?r.remaining:null;return s===null&&!n?"":c`<operation-countdown
class="ring"
aria-label=${o.say(s===null?"time_left":"starts_in")}
.remaining=${s??n.remaining}
.total=${s===null?n.limit:Math.max(s,i?.handover??0,1)}
.clock=${t}
.running=${s!==null||n.ends_at!==null}
.gentle=${s!==null}
></operation-countdown>`}var Do=o=>c`<section class="prompt">
${At(o)}
<p>${Mt(o)}</p>
</section>`;function Fo({paused:o,phase:e},t){return o?"asleep":t?.mood??(e==="operating"||e==="settling"?"worried":"calm")}function nr(o,{moment:e},t){let{texts:n,state:r,info:i,send:a}=o,[s,l]=[r.game,r.attempt],d=(i.editions.find(({id:u})=>u===s.edition)??s).ailments.map(({fee:u})=>u),y=async u=>!!await a(u==="touch"?He(o,t):te(o,"succeed",t));return Ie(`${l.number} ${t.id}`,c`<operation-tweezers
.ailment=${t}
.level=${Io(l.ailment&&l.fee||t.fee,d)}
.mood=${Fo(r,e)}
.label=${n.say("tweezers",{ailment:n.ailment(t)})}
.report=${y}
></operation-tweezers>`)}function rr(o,e){let{texts:t,state:n,target:r}=o,{game:i,phase:a,paused:s,remaining:l,missing:m}=n;return i.played_on==="screen"&&a==="operating"&&!s&&r?nr(o,e,r):ye({mood:Fo(n,e.moment),label:t.say("patient",{count:M(n)}),ailments:i.ailments,present:a==="settling"?l.filter(d=>d!==r?.id):l,target:m.length||s||a==="settling"?null:r?.id,missing:m})}function Ot(o,{text:e,event:t}){let n=e==="moment.success"&&_(o).scoring!=="money",r={name:t.player??"",fee:ae(o,t.fee??0)};return o.texts.say(n?"moment.got_it":e,r)}var ir={good:"check",bad:"bolt",mild:"shield"},ar=(o,e)=>e&&c`<div class="callout ${e.tone}">
${g(e.event.type==="time_up"?"clock":ir[e.tone])}
<span>${Ot(o,e)}</span>
</div>`,It=o=>v(o,o.texts.say("undo"),"undo",fo(o.state),{enabled:o.state.can_undo});function Ho(o,e){let{texts:t,state:n,open:r}=o,i=n.game.ailments.length-n.game.retired.length,a=n.missing.length?void 0:n.attempt?.seat;return c`<div class="play" style=${a?K(a):""}>
<div class="column">${Lo(o,e.choose)}${Do(o)}${Go(o)}</div>
<div class="stage ${e.moment?.tone??""}">${rr(o,e)}${ar(o,e.moment)}</div>
<div class="column">
${tt(o)}${et(o)}
<label class="progress">
${t.say("operations_left",{count:M(n)})}
<progress max=${i} value=${i-M(n)}></progress>
</label>
${ot(o)} ${T(o,s=>s==="undo"||s==="pause")}
<div class="referee">
${It(o)}
${v(o,t.say("pause"),"pause",w(n,"pause"),{enabled:!n.paused})}
${$(t.say("referee"),"whistle",()=>r("referee"))}
</div>
</div>
</div>`}var sr=Array.from({length:44},(o,e)=>`left:${e*37%100}%;--hue:${e*47};--fall:${3+e*7%5/2}s;--wait:${e*13%22/7}s`),Uo=o=>o.game.ailments.length-M(o)-o.game.retired.length,ke=o=>Uo(o)&&!(o.team&&M(o))?o.players.filter(({seat:e})=>o.winners.includes(e)):[],Bt=o=>ke(o).length?"happy":o.team?.outcome==="lost"?"dizzy":"calm";function Se({texts:o,state:e}){let{team:t,players:n}=e,r=ke(e).map(({name:i})=>i);return t?.outcome==="lost"?o.say("finale.lost"):r.length?t?o.say("finale.won"):n.length===1?o.say(M(e)?"finale.over":"finale.solo",{name:r[0]}):o.say("finale.winners",{count:r.length,names:o.list(r)}):o.say("finale.over")}function lr(o){let{state:e,records:t}=o,{mode:n,played_on:r,edition:i,ailments:a,retired:s}=e.game;if(!_(o).solo||M(e))return;let l=a.map(({id:m})=>m).filter(m=>!s.includes(m));return Ae(t,e.players[0].name)?.solo_bests.find(m=>m.mode===n&&m.played_on===r&&m.edition===i&&[...m.ailments].sort().join()===l.sort().join())}function cr(o){let{texts:e,state:t}=o,{team:n}=t;if(n?.outcome==="lost")return e.say(n.buzzes_left?"finale.no_time":"finale.no_buzzes");if(n&&ke(t).length)return e.say("buzzes_left",{count:n.buzzes_left});let r=lr(o),i=e.say("finale.cured",{count:Uo(t)});return r?`${i} \xB7 ${e.say("best_time",{time:e.seconds(r.seconds)})}`:i}function mr(o,e){let{players:t,team:n}=o.state,r=ke(o.state),i=Math.max(1,...t.map(({score:m})=>m)),a=1+t.filter(({score:m})=>m>e.score).length,s=r.includes(e),l=n||!r.length?g("heart"):t.length>1?a:g("star");return c`<li
class=${s?"winner":""}
style="${K(e.seat)};--share:${n?.6:e.score/i}"
>
${s?g("crown"):""}${O(e.seat)} ${X(e.name)}
<div class="block"><b>${l}</b>${Ze(o,e.score)}</div>
</li>`}function jo(o,e){let{texts:t,state:n}=o,r=ke(n).length>0,i=Se(o),a=[...n.players].sort((s,l)=>n.team?0:l.score-s.score);return c`<div class="finale">
<div class="stage ${r?"cheering":""}">
${ye({mood:Bt(n),label:t.say("patient",{count:M(n)}),ailments:n.game.ailments,present:M(n)?n.remaining:[],mended:s=>!n.game.retired.includes(s)})}
</div>
<section class="result">
<h2 class=${i.length>32?"long":""}>${i}</h2>
<p>${cr(o)}</p>
<ol class="podium of-${a.length}" aria-label=${t.say("scores")}>
${a.map(s=>mr(o,s))}
</ol>
${T(o)}
<div class="again">
${v(o,t.say("rematch"),"rematch",w(n,"rematch"),{look:"big primary",wary:!0})}
${$(t.say("new_game"),"plus",e)}${It(o)}
</div>
</section>
${r?c`<div class="confetti" aria-hidden="true">
${sr.map(s=>c`<i style=${s}></i>`)}
</div>`:""}
</div>`}var Te=class extends ee{render(){let{texts:e}=this,{table:t,trouble:n,clock:r}=this.feed,i=t?.link==="protocol_mismatch"?null:t?.state,a=i&&t?.info&&{texts:e,state:i,info:t.info,clock:r};return c`<div class="scoreboard" lang=${e.language} style=${K(i?.attempt?.seat??1)}>
<header>
${n?this.line(C("asleep"),e.say(`trouble.${n}`)):this.summary(a)}
${a?.state.game?At(a):""}
</header>
${zt(e,this.feed)}${a?.state.game?[tt(a),et(a)]:""}
</div>`}updated(){Je(this.renderRoot)}line(e,t,n=this.feed.table?.name){return c`${e}
<div role="status">
<h2>${t}</h2>
<p class="hint">${n}</p>
</div>`}summary(e){let{texts:t,state:n}=e;if(!n.game)return this.line(C("calm"),t.say("no_game"));if(n.phase==="finished")return this.line(C(Bt(n)),Se(e));if(n.paused)return this.line(C("asleep"),t.say("paused"));let r=F(n);if(!r||n.phase==="setup")return this.line(C("calm"),t.say("setup.title"));let i=D(n.game,n.attempt.ailment);return this.line(i?S(i):C("worried"),`${t.say(`role.${n.attempt.role}`)} ${r.name}`,i?t.ailment(i):t.say("operations_left",{count:M(n)}))}};Te.styles=[Ye,ve,Xe,Qe,Ro];var Nt=o=>_(o).free_choice&&!!o.state.attempt?.by_hand,it=class{constructor(e){this.commands=e}target(e){let{game:t,attempt:n,remaining:r,calls:i}=e.state;if(n?.ailment||!Nt(e))return D(t,n?.ailment);if(_(e).scoring!=="money"&&t.played_on!=="screen")return;let a=[this.untold,i.at(-1)?.ailment,r[0]];return D(t,a.find(s=>s&&r.includes(s)))}async choose({state:e,info:t},n){Z(t,"choose")?await this.commands.send(L(e,"choose",{ailment:n})):this.untold=n}confirm(e){let{state:t,info:n}=e,r=this.target(e);if(t.phase!=="operating"||t.paused||t.attempt?.ailment||!r)return;let i=`${t.game.id} ${t.attempt.number}`;i===this.toldFor||!Z(n,"choose")||(this.toldFor=i,this.commands.mention(L(t,"choose",{ailment:r.id})))}};var Vo=523,dr=659,le=784,at=1047,pr=1319,ur={buzz:{wave:"sawtooth",volume:.16,notes:[[104,0,.6],[110,0,.6],[156,0,.6]]},oops:{wave:"triangle",volume:.3,notes:[[392,0,.12],[294,.1,.2]]},tick:{wave:"sine",volume:.2,notes:[[880,0,.1],[880,.25,.1]]},go:{wave:"sine",volume:.2,notes:[[le,0,.1],[at,.1,.2]]},sigh:{wave:"triangle",volume:.3,notes:[[392,0,.25],[349,.25,.25],[262,.5,.6]]},cheer:{wave:"triangle",volume:.25,notes:[[Vo,0,.15],[dr,.09,.15],[le,.18,.15],[at,.27,.45]]},fanfare:{wave:"triangle",volume:.2,notes:[[le,.6,.13],[le,.75,.13],[le,.9,.13],[at,1.05,.4],[le,1.45,.15],[pr,1.62,1],[at,1.62,1],[le,1.62,1],[Vo,1.62,1]]}},ce,ne=()=>fe("sound")!=="off";function Wo(o){he("sound",o?"on":"off"),st()}function st(){ne()&&(ce??=new AudioContext).resume()}function Gt(o){if(!ne()||(ce??=new AudioContext,ce.state!=="running"))return;let{wave:e,volume:t,notes:n}=ur[o];for(let[r,i,a]of n){let s=ce.currentTime+i,l=new GainNode(ce,{gain:0});l.gain.setValueAtTime(0,s).linearRampToValueAtTime(t,s+.01).setValueAtTime(t,s+a*.6).linearRampToValueAtTime(0,s+a);let m=new OscillatorNode(ce,{type:e,frequency:r});m.connect(l).connect(ce.destination),m.start(s),m.stop(s+a)}}var fr={buzz:{tune:"buzz",callout:{text:"moment.buzz",mood:"ouch",tone:"bad"}},touch_forgiven:{tune:"oops",callout:{text:"moment.forgiven",mood:"worried",tone:"mild"}},time_up:{tune:"sigh",callout:{text:"moment.time_up",mood:"dizzy",tone:"bad"}},success:{tune:"cheer",callout:{text:"moment.success",mood:"happy",tone:"good"}},run_restarted:{callout:{text:"moment.restart",mood:"ouch",tone:"bad"}},attempt_started:{tune:"go"},time_warning:{tune:"tick"}},hr=2200,gr=6e3,qo=400,lt=class{constructor(e){this.host=e;this.changedAt=-1/0}react(e){let{tune:t,callout:n}=fr[e.type]??{},r=performance.now()-this.changedAt<qo;t&&!(t==="go"&&r)&&Gt(t),n&&this.show({...n,event:e}),e.type==="game_over"&&Gt(e.winners?.length?"fanfare":"sigh"),e.type==="personal_best"&&this.celebrate(e),["undone","game_started","game_aborted"].includes(e.type)&&(this.show(void 0),this.celebrate(void 0))}show(e){clearTimeout(this.momentTimer);let t=this.changedAt+qo-performance.now();if(t>0){this.momentTimer=setTimeout(()=>this.show(e),t);return}(e??this.moment)&&(this.changedAt=performance.now()),this.moment=e,e&&(this.momentTimer=setTimeout(()=>this.show(void 0),hr)),this.host.requestUpdate()}celebrate(e){clearTimeout(this.bestTimer),this.personalBest=e,e&&(this.bestTimer=setTimeout(()=>this.celebrate(void 0),gr)),this.host.requestUpdate()}};var me;function Ko({id:o,text:e,language:t},n){if(o===me?.id)return;if(!ne()||!window.speechSynthesis)return n();let r=new SpeechSynthesisUtterance(e);r.lang=t,r.onend=r.onerror=n,me&&ct(me.id),me={id:o,utterance:r},speechSynthesis.speak(r)}function ct(o=me?.id){me&&o===me.id&&speechSynthesis.cancel()}var mt=class{constructor(e,t){this.host=e;this.feed=t;this.hasPlayed=!1;this.unanswered=new Set;this.dismissals=0;this.shown={};this.send=async e=>{let t=JSON.stringify(e);if(this.unanswered.has(t))return;this.unanswered.add(t),this.hasPlayed||="game"in e,this.dismiss();let{dismissals:n}=this;try{return await this.request(e)}catch(r){let{code:i,message:a}=r??{},s=typeof i=="string"?{order:e,code:i,message:a}:{order:e};n===this.dismissals&&(this.refusal=s),this.host.requestUpdate();return}finally{this.unanswered.delete(t)}};this.mention=e=>this.request(e).catch(()=>{});this.dismiss=()=>{this.dismissals++,this.refusal&&this.host.requestUpdate(),this.refusal=void 0}}enter(e){e!==this.shown.scene&&this.refusal===this.shown.refusal&&(this.refusal=void 0),this.shown={scene:e,refusal:this.refusal}}request({action:e,...t}){let{language:n}=this.host;return this.feed.request("operation/card/command",{action:e,arguments:t,language:n})}};function Yo({texts:o,feed:e,room:t,menuFor:n,open:r,flipSound:i}){let a=s=>{let l=t[s],m=()=>e.request("operation/room/set",{[s]:!l}).catch(()=>{});return!e.trouble&&typeof l=="boolean"?E(o.say(s),s,m,l):""};return c`<header class="bar">
${n?E(o.say("menu"),"menu",()=>Ne(n,"hass-toggle-menu")):C("calm")}
<h1><slot name="title">${e.table?.name??"Operation"}</slot></h1>
${a("lights")}${a("voice")}
${E(o.say("sound"),"sound",i,ne())}
${e.trouble?"":[E(o.say("dialog.fame"),"trophy",()=>r("fame")),E(o.say("dialog.help"),"help",()=>r("help"))]}
</header>`}function br({texts:o,state:e,target:t}){let n=F(e);return n?c`<p class="subject">
${O(n.seat)}${X(n.name)}
${t?c`${S(t)}<span>${o.ailment(t)}</span>`:""}
</p>`:""}function Xo(o,e){let{texts:t,state:n,open:r}=o,i=n.attempt?.number!==e.screen.state.attempt?.number,a=i?e.screen:o,{solo:s,scoring:l}=_(o),m=!i&&!!n.attempt&&n.phase!=="setup"&&!to(n),d={enabled:m,closes:!0};return c`${br(a)}${i?c`<p class="hint" role="status">${t.say("referee.over")}</p>`:""}
<div class="menu">
${v(o,t.say("referee.succeed"),"check",te(a,"succeed",a.target),{...d,look:"good",enabled:m&&(!!a.target||l!=="money")})}
${v(o,t.say("referee.fail"),"bolt",te(a,"fail",a.target),{...d,look:"bad"})}
${s?"":[v(o,t.say("referee.skip"),"skip",L(a.state,"skip"),d),$(t.say("dialog.players"),"people",()=>r("players"))]}
${$(t.say("dialog.retire"),"help",()=>r("retire"))}
${$(t.say("referee.end"),"flag",()=>r("end"))}
</div>
${T(o)}${ot(o)}`}function Zo(o){let{texts:e,state:t}=o;return c`<p>${e.say("retire.hint")}</p>
<div class="menu pieces">
${oe(t.game,t.remaining).map(n=>v(o,e.ailment(n),S(n),w(t,"retire",{ailment:n.id}),{closes:!0}))}
</div>
${T(o)}`}function Qo(o){let{texts:e,state:t,open:n}=o;return c`<div class="menu single">
${$(e.say("end.cancel"),"play",()=>n(),"primary")}
${v(o,e.say(`end.finish.${_(o).scoring}`),"trophy",w(t,"finish"))}
${v(o,e.say("end.abort"),"close",w(t,"abort"))}
</div>
${T(o)}`}var Lt=({phase:o})=>["setup","ready","replace"].includes(o),Jo=({texts:o,state:e})=>Lt(e)?"":c`<p class="hint">${o.say("players.wait")}</p>`;function en(o){let{texts:e,state:t,send:n,open:r,dismiss:i}=o,a=({seat:l,name:m,...d})=>c`<li class="player">
${O(l)}${X(m)}
${Me(e.say("little_one"),"little",Oe(d),m,y=>n(w(t,"set_player",{player:{name:m,little_one:y}})))}
${t.players.length>1?E(e.say("players.leave",{name:m}),"close",()=>r("leave",m)):""}
</li>`,s=async l=>{l.preventDefault();let m=l.target,d=m.querySelector("input").value.trim();await n(w(t,"join",{player:{name:d}}))&&m.reset()};return c`${Jo(o)}
<ul class="players">
${ro(t.players,({name:l})=>l,a)}
</ul>
${t.players.length<6?c`<form class="inline" @submit=${s} @input=${i}>
<input required aria-label=${e.say("players.new")} placeholder=${e.say("players.new")} />
<button class="button primary" ?disabled=${!Lt(t)}>
${g("plus")}${e.say("players.join")}
</button>
</form>`:""}
${T(o)}`}function tn(o,{about:e=""}){let{texts:t,state:n,send:r,open:i}=o,a=()=>i("players"),s=async()=>await r(w(n,"leave",{name:e}))&&a();return c`<p>${t.say("leave.ask",{name:e})}</p>
${Jo(o)}
<div class="menu">
${$(t.say("leave.stay",{name:e}),"play",a,"primary")}
${$(t.say("players.leave",{name:e}),"close",s,"",Lt(n))}
</div>
${T(o)}`}var dt=class{constructor(e){this.G=e}disconnect(){this.G=void 0}reconnect(e){this.G=e}deref(){return this.G}},pt=class{constructor(){this.Y=void 0,this.Z=void 0}get(){return this.Y}pause(){this.Y??=new Promise(e=>this.Z=e)}resume(){this.Z?.(),this.Y=this.Z=void 0}};var on=o=>!Jt(o)&&typeof o.then=="function",nn=1073741823,Dt=class extends no{constructor(){super(...arguments),this._$Cwt=nn,this._$Cbt=[],this._$CK=new dt(this),this._$CX=new pt}render(...e){return e.find(t=>!on(t))??yt}update(e,t){let n=this._$Cbt,r=n.length;this._$Cbt=t;let i=this._$CK,a=this._$CX;this.isConnected||this.disconnected();for(let s=0;s<t.length&&!(s>this._$Cwt);s++){let l=t[s];if(!on(l))return this._$Cwt=s,l;s<r&&l===n[s]||(this._$Cwt=nn,r=0,Promise.resolve(l).then(async m=>{for(;a.get();)await a.get();let d=i.deref();if(d!==void 0){let y=d._$Cbt.indexOf(l);y>-1&&y<d._$Cwt&&(d._$Cwt=y,d.setValue(m))}}))}return yt}disconnected(){this._$CK.disconnect(),this._$CX.pause()}reconnected(){this._$CK.reconnect(this),this._$CX.resume()}},rn=Qt(Dt);var yr=({texts:o})=>c`<div class="inline">
<p role="alert">${o.say("error.not_loaded")}</p>
${$(o.say("reload"),"rematch",()=>location.reload(),"primary")}
</div>`;function an(o){let e,t=r=>c`<style>
${e.styles}
</style>
${e.view(r)}`,n=async r=>(e=await o().catch(()=>{}),e?t(r):yr(r));return r=>rn(e?t(r):n(r))}var ut={help:{view:({texts:o})=>We(o)},fame:{view:an(()=>import("./fame-SSUP37B4.js")),wide:!0},referee:{view:Xo,inGame:!0},retire:{view:Zo,inGame:!0},end:{view:Qo,inGame:!0},leave:{view:tn,inGame:!0},players:{view:en,inGame:!0}};var vr=1e3,ft=class{constructor(e,t,n,r){this.feed=t;this.commands=n;this.dialog=r;this.shown=!1;this.covered=!1;this.tell=()=>{let{shown:e,covered:t}=this.now(),n=this.feed.table?.state;n&&(t||this.covered)&&this.commands.mention(w(n,"confer",t?{}:{seconds:0})),e&&this.commands.mention({action:"present"}),this.shown=e,this.covered=t};e.addController(this)}hostConnected(){this.repeater=setInterval(this.tell,vr)}hostDisconnected(){clearInterval(this.repeater),clearTimeout(this.deadline)}hostUpdated(){let{shown:e,covered:t}=this.now();(e!==this.shown||t!==this.covered)&&this.tell(),clearTimeout(this.deadline);let{timer:n,team:r}=this.feed.table?.state??{},i=[n,r].flatMap(s=>s?.ends_at?s.remaining:[]),a=this.feed.clock.since+Math.min(...i)*1e3-performance.now();e&&i.length&&a>0&&(this.deadline=setTimeout(this.tell,a))}now(){let{state:e,info:t}=this.feed.table??{};if(!e||!t||this.feed.trouble||document.hidden||!ue(e))return{shown:!1,covered:!1};let n=this.dialog(),r=!!(n&&(n.inGame||this.commands.hasPlayed))&&Z(t,"confer");return{shown:e.game.played_on==="screen"&&(r||!n)&&Z(t,"present"),covered:r}}};var sn=h(`.finale{position:relative;display:grid;grid-template:minmax(6em,1fr) auto / minmax(0,1fr);gap:1em;height:100%;padding:.3em 1em 1em;overflow:hidden auto}.cheering .patient{animation:hop .7s ease-in-out 6}.result{z-index:1;display:flex;flex-direction:column;justify-content:safe center;gap:.5em;text-align:center}.result h2{font-size:2.2em;line-height:1.05;text-wrap:balance;animation:pop .5s ease-out}.result h2.long{font-size:1.4em}.result>p{color:var(--muted);font-size:1.1em;font-weight:700}.podium{display:flex;align-items:end;justify-content:center;gap:.4em;margin:.4em 0 .8em;border-bottom:.25em solid var(--line);--rise: 3em}.podium:is(.of-5,.of-6){font-size:.78em}.podium li{display:grid;flex:0 1 8em;grid-template-columns:minmax(0,1fr);justify-items:center;gap:.15em}.podium .name{max-width:100%}.podium .icon-crown{margin-bottom:-.4em;font-size:1.9em;rotate:-8deg;z-index:1}.podium .winner .badge{font-size:1.4em}.block{width:100%;height:calc(3.8em + var(--share) * var(--rise));padding-top:.3em;border-radius:.8em .8em 0 0;background:var(--seat);box-shadow:inset 0 .25em #ffffff40;color:#fff;font-weight:700;overflow-wrap:normal;transform-origin:bottom;animation:rise .7s ease-out}.block b{display:block;font-size:1.7em}.again{display:grid;grid-template-columns:1fr 1fr;gap:.6em;width:min(100%,26em);margin-inline:auto}.again .big{grid-column:span 2}.confetti{position:absolute;inset:0;overflow:hidden;pointer-events:none}.confetti i{position:absolute;top:-1.5em;width:.6em;height:1em;border-radius:.15em;background:hsl(var(--hue) 90% 60%);animation:fall var(--fall) var(--wait) linear 3}.confetti i:nth-child(3n){height:.6em;border-radius:50%}@container theatre (aspect-ratio >= .9) and (width >= 600px){.finale{grid-template:minmax(0,1fr) / minmax(0,1fr) minmax(0,1.5fr);max-width:70em;margin:auto;gap:2em}}@container theatre (aspect-ratio >= .9) and (width >= 600px) and (height >= 520px){.result h2{font-size:3.6em}.result h2.long{font-size:2.2em}.podium{--rise: 6em;font-size:1.25em}.podium:is(.of-5,.of-6){font-size:1.05em}}@container theatre (height < 440px){.result{font-size:.85em}.podium{--rise: 1.2em;margin:0}}@keyframes hop{50%{rotate:2.5deg;scale:.96}}@keyframes rise{0%{scale:1 0}}@keyframes fall{to{translate:3em 105cqh;rotate:620deg}}
`);var ln=h(`.steps li{display:flex;align-items:center;gap:.9em;padding:.45em 0}.steps svg{width:5em;height:3.3em}.steps .icon{fill:var(--gold);stroke:#b97d00;stroke-width:1.2}
`);var cn=h(`operation-lobby{display:grid;grid-template:minmax(0,1fr) auto / minmax(0,1fr);height:100%}.form .stage{display:none}.form{display:grid;align-content:start;gap:.8em;padding:.3em .8em .8em;overflow:auto}.panel{display:flex;flex-direction:column;gap:.65em;padding:.9em;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.who{container-type:inline-size}.who .round{width:2.3em;min-height:2.3em}.who .player{gap:.25em}.who .hint{display:flex;gap:.5em}.spare,.spare>div{display:none}@container (height < 15em){.spare li:nth-child(n+3){display:none}}@container (height >= 9em){.spare>div{display:block;padding:.7em .8em .4em;border-radius:.9em;background:var(--tint);font-size:.82em}.spare .steps li{gap:.5em;padding:.25em 0}.spare .steps svg{width:3.6em;height:2.5em}}.arrange{display:flex;flex:none;justify-content:end;width:4.6em;color:var(--muted)}@container (width < 28em){.who .toggle{flex-direction:column;gap:0;padding:0 .4em;border-radius:.7em}.who .toggle span{font-size:.72em;line-height:1}.who .round{width:2em}.arrange{width:4em}}.fair-play{display:grid;gap:.6em;margin:.5em 0;padding:.7em;border:1px solid var(--line);border-radius:.9em}.chips{display:flex;flex:none;flex-wrap:wrap;gap:.35em;font-size:.92em}.chips .quiet{max-width:11em;background:var(--accent-tint);box-shadow:none}.chips span{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.who header .button{flex:0 1 auto;min-width:min-content;font-size:.92em}.panel header{display:flex;align-items:center;justify-content:space-between;gap:.6em}.box h2{flex:none}.box select{font-size:.92em}.box [aria-pressed=false] .piece{opacity:.35;filter:grayscale(1)}operation-lobby footer{display:flex;flex-wrap:wrap;gap:0 .6em;padding:.6em .8em .8em}operation-lobby footer p{width:100%;color:color-mix(in srgb,#f0443c 72%,var(--text));font-weight:700;line-height:1.8;text-align:center}operation-lobby footer .refusal{margin-bottom:.5em;color:#fff;line-height:1.25}operation-lobby footer .button{flex:auto;padding-inline:.5em}operation-lobby footer .primary{flex-grow:3}@container theatre (aspect-ratio >= .9) and (width >= 600px){operation-lobby{grid-template:minmax(9em,auto) minmax(9em,auto) min-content / minmax(0,1fr) minmax(0,1.5fr);gap:.8em;max-width:84em;margin:auto;padding:.3em 1em 1em}.form{display:contents}.form>.column{display:flex;flex-direction:column;grid-area:1 / 1 / -1;gap:.8em}.form .stage{display:block;flex:1}.panel{min-height:0;overflow:auto}.box{max-height:max(45%,12em)}.box .picker{grid-template-columns:repeat(auto-fill,minmax(max(2.1em,12%),1fr));gap:.2em}.spare{display:grid;flex:1;align-content:end;container-type:size}.rules{justify-content:space-between}.rules .tiles{display:flex;flex:1 0 auto;flex-direction:column}.rules .tiles div{flex:1}operation-lobby footer{grid-column:2 / -1;padding:0}}@container theatre (aspect-ratio >= .9) and (600px <= width < 740px){operation-lobby{grid-template:minmax(0,1fr) auto / minmax(0,1fr);gap:.5em;padding:0 .2em .7em}.form{display:grid;grid-template:max-content 1fr / 1fr 1fr;align-items:start}.form .panel{max-height:none;min-height:auto;overflow:visible}.form>.rules{grid-area:1 / 2 / span 2}.form>.column{grid-area:2 / 1}operation-lobby footer{grid-column:1;padding-inline:.8em}.form .stage,.who .spare{display:none}}@container theatre (aspect-ratio >= .9) and (width >= 740px){.who header{position:sticky;top:-.5em;z-index:1;background:var(--surface);box-shadow:0 -.5em var(--surface)}operation-lobby{grid-template:minmax(0,1fr) auto / minmax(0,.9fr) minmax(0,1.15fr) minmax(0,1.05fr)}}@container theatre (aspect-ratio >= .9) and (width >= 740px) and (height >= 590px){.tiles .icon{font-size:1.5em}.tiles div{display:grid;grid-template-columns:1fr 1fr}.tiles label:last-child:nth-child(odd){grid-column:span 2}.rules .tiles:has(label:nth-child(3)) label{flex-direction:row;gap:.4em}}
`);var mn=h(`.play{display:flex;flex-direction:column;gap:.5em;height:100%;padding:.2em .8em .7em;overflow:hidden auto}.play>.stage{flex:1;min-height:13em;transition:border-color .3s,box-shadow .3s}.stage.bad{border-color:#f0443c;box-shadow:0 0 1.2em #ff3b30b3}.stage.good{border-color:#2fbf68}.callout{position:absolute;inset:auto 0 3%;display:flex;align-items:center;gap:.4em;width:fit-content;max-width:94%;margin:auto;padding:.45em .9em;border:.14em solid #fff;border-radius:1.2em;background:var(--good);box-shadow:0 .2em .8em #0006;color:#fff;font-size:1.45em;font-weight:900;overflow-wrap:break-word;rotate:-2deg;pointer-events:none;animation:pop .3s ease-out}operation-tweezers+.callout{inset:1% 0 auto;font-size:1.15em}.callout.bad{background:var(--bad)}.callout.mild{background:var(--gold);color:var(--on-gold)}.referee{display:flex;gap:.4em}.referee .button{flex:auto;padding-inline:.3em;font-size:.92em}.progress{display:grid;gap:.3em;margin-top:.3em;color:var(--muted);font-size:.88em;font-weight:700}progress{width:100%;height:.6em;overflow:hidden;border:0;border-radius:1em;background:var(--line);appearance:none}::-webkit-progress-bar{background:none}::-webkit-progress-value{background:#2bb3a6}::-moz-progress-bar{background:#2bb3a6}@container theatre (aspect-ratio < .9) or (width < 600px){.play>.column{display:contents}.play>.column>*{flex:none}.play .calls,.progress,.fact.best{display:none}.play .vitals,.play .scores{order:-1}.play .prompt,.play .refusal,.actions,.referee{order:1}.play .scores{grid-template-columns:repeat(2,1fr);font-size:.88em}.play .of-1{grid-template-columns:1fr}.play .scores:is(.of-3,.of-5,.of-6){grid-template-columns:repeat(3,1fr);font-size:.8em}.play .scores li{column-gap:.3em;padding:.3em .4em}.play .scores .name{font-size:1em;white-space:nowrap}.play .scores .badge{font-size:.8em}.play .cards{font-size:.85em}.play :is(.of-3,.of-5,.of-6) li{grid-template-columns:auto 1fr}.play :is(.of-3,.of-5,.of-6) li .badge{grid-row:span 2}.play :is(.of-3,.of-5,.of-6) .cards{grid-column:1 / -1}.play .vitals{grid-template-columns:1fr auto auto;padding-block:.2em;font-size:.8em}.play .hearts{grid-column:auto}}@container theatre (aspect-ratio >= .9) and (width >= 600px){.play{display:grid;grid-template:minmax(0,1fr) / minmax(15em,1fr) minmax(0,1.55fr) minmax(13.5em,.9fr);gap:.9em;max-width:84em;margin:auto;padding:.3em 1em 1em}.play>.column{display:flex;flex-direction:column;gap:.6em}.play .scores{flex:0 1 auto;margin:-.4em;padding:.4em;overflow:auto}.play .calls{display:flex;flex:1 1 0;flex-direction:column;overflow:hidden;container-type:size}.play .calls ol{display:flex;flex:1;flex-flow:column wrap;min-height:0}.referee{margin-top:auto}.referee .button{flex-direction:column;gap:.1em;padding-block:.6em;font-size:.85em}}@container theatre (.9 <= aspect-ratio < 1.2) and (width >= 600px){.play{grid-template:auto minmax(0,1fr) / minmax(17em,1fr) 1.6fr;font-size:1.1em}.play>.stage{grid-area:1 / 2 / span 2}.play>.column:first-child{min-height:17.5em}.turn{flex:1 1 auto}.operation{margin-block:auto}.play .scores:is(.of-5,.of-6){font-size:.85em}.referee .button{flex-direction:row;gap:.4em}}@container (height < 3.6em){.play .calls>*{visibility:hidden}}@media(max-height:440px){.play .scores li{padding-block:.15em}.play .scores .badge{font-size:.85em}.play .scores:is(.of-5,.of-6) li .badge{grid-row:auto}.play .scores:is(.of-5,.of-6) .cards,.play .fact.best{display:none}.play .turn header,.play .operation{padding-block:.15em}.play .plate{width:3em}.play .about h3{font-size:1.05em}}
`);var dn=h(`.turn{display:flex;flex-direction:column;overflow:hidden;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.turn.specialist{box-shadow:0 0 0 .25em var(--gold),var(--shadow)}.turn header{display:flex;flex:none;align-items:center;gap:.6em;padding:.4em .8em;background:var(--seat);color:#fff}.turn header .badge{width:2.8em;height:2.8em;fill:#fff}.turn header .badge path{fill:var(--seat);stroke:var(--seat)}.turn h2{font-size:1.5em;line-height:1.1}.turn h2.long{font-size:1em}.turn small{display:block;font-size:.85em;font-weight:700}.turn small .icon{margin:-.2em .2em 0 0;fill:var(--gold);stroke:none}.operation{display:flex;align-items:center;gap:.8em;min-height:0;padding:.5em .8em;overflow:hidden}.plate{flex:none;width:4.6em;aspect-ratio:1;border-radius:50%;background:color-mix(in srgb,var(--seat) 9%,#fff);color:var(--seat)}.plate svg{display:block;width:100%;height:100%;scale:.8}.about small{color:var(--muted)}.about h3{font-size:1.2em;line-height:1.1}.facts{display:flex;flex-wrap:wrap;align-items:center;gap:.2em .6em;margin-top:.3em}.fee{padding:.1em .65em;border-radius:1em;background:var(--gold);color:var(--on-gold);font-size:1.1em;font-weight:900}.fact{display:inline-flex;align-items:center;gap:.2em;color:var(--muted);font-size:.85em;font-weight:700}.turn .picker{display:flex;flex:none;overflow:auto;padding:.2em .6em .6em}.turn .picker button{flex:none;width:2.7em}.needed{display:flex;flex:1;flex-wrap:wrap;place-content:center;gap:.2em;padding:.3em;font-size:1.9em}.prompt{display:flex;align-items:center;justify-content:center;gap:.7em;min-height:3.4em;font-weight:700}.prompt .ring{width:3.4em}.actions{display:flex;flex:none;gap:.6em}.early-good .icon{color:var(--good)}.early-bad .icon{color:var(--bad)}.actions .button{flex:1;min-width:min-content;padding-inline:.4em}@container theatre (aspect-ratio >= .9) and (width >= 600px){.actions .button:not(:only-child){flex-direction:column;gap:0;font-size:1.1em}}@container theatre (aspect-ratio >= 1.2) and (width >= 600px){.turn,.operation{flex:1 1 auto}}@container theatre (aspect-ratio >= 1.2) and (width >= 600px) and (height >= 520px){.turn header{padding:.8em 1em}.turn header .badge{font-size:1.3em}.turn h2{font-size:2em}.turn header>h2,.turn h2.long{font-size:1.25em}.operation{flex-direction:column;justify-content:center;padding:1em;text-align:center}.plate{flex:0 1 11em;box-shadow:0 0 0 .5em color-mix(in srgb,var(--seat) 30%,transparent),0 0 0 1.1em color-mix(in srgb,var(--seat) 10%,transparent);margin:.8em 0 1em;width:auto;min-height:0}.about{max-width:100%}.about small{font-size:1em}.about h3{font-size:1.55em}.facts{justify-content:center;margin-top:.6em}.fee{font-size:1.6em}.turn .picker{flex-wrap:wrap;justify-content:center;max-height:10em}.needed{font-size:3em}.needed .piece:only-child{font-size:2.6em}.prompt{min-height:5em;font-size:1.08em}.prompt .ring{width:5em}.actions{height:5em}.actions .button{font-size:1.5em}.actions .button:not(:only-child){font-size:1.3em}}
`);var pn=h(`.menu{display:grid;grid-template-columns:1fr 1fr;gap:.5em}.menu.single{grid-template-columns:1fr}.menu .button{justify-content:start;min-height:3.4em;padding-inline:.7em;text-align:start;overflow-wrap:break-word}.menu.pieces{grid-template-columns:repeat(auto-fill,minmax(9em,1fr))}.pieces .button{flex-direction:column;justify-content:center;gap:.1em;padding-inline:.3em;text-align:center}.pieces .piece{font-size:1.6em}.subject{display:flex;align-items:center;gap:.5em;font-size:1.1em}.subject .name{flex:1 0 auto;max-width:50%}.subject .piece{font-size:1.5em}
`);var un=h(`dialog{width:min(32em,100vw - 1.5em);max-width:none;max-height:calc(100dvh - 2em);padding:.7em 1.1em 1.1em;border:1px solid var(--line);border-radius:1.4em;background:var(--surface);box-shadow:0 .5em 3em #0007;color:inherit}dialog.wide{width:min(42em,100vw - 1.5em)}dialog::backdrop{background:#0a1c22a6}dialog>*+*{margin-top:.7em}dialog>header{display:flex;align-items:center;justify-content:space-between;margin-right:-.5em}dialog h2{font-size:1.45em}
`);var fn=h(`:host{container:theatre / size}.theatre{position:relative;display:flex;flex-direction:column;height:100%;background:linear-gradient(color-mix(in srgb,#2bb3a6 14%,var(--page)),var(--page) 70%);font-size:max(.875rem,min(3.6cqw,1.8cqh));-webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:transparent}@container theatre (aspect-ratio >= .9) and (width >= 600px){.theatre{font-size:max(13px,min(1.5cqw,2.3cqh))}}.bar{display:flex;flex:none;align-items:center;padding:.3em .5em}.bar .portrait{width:3.6em}.bar h1{flex:1;overflow:hidden;font-size:1.2em;text-overflow:ellipsis;white-space:nowrap}.body{position:relative;flex:1;min-height:0}.view{height:100%}.stage{position:relative;min-height:0;overflow:hidden;border:.4em solid color-mix(in srgb,#2bb3a6 78%,var(--surface));border-radius:1.6em;background:repeating-linear-gradient(90deg,#0000 0 1.6em,#ffffff24 0 2.6em) color-mix(in srgb,#4fd1c0 42%,var(--surface));box-shadow:var(--shadow)}.stage>:first-child{position:absolute;inset:0}.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}.notices p,.refusal,.personal-best{display:flex;align-items:center;gap:.6em;padding:.5em .9em;border-radius:.8em;background:var(--gold);color:var(--on-gold);font-weight:700}.notices p{margin:0 .8em .5em}.refusal{background:var(--bad);color:#fff;text-align:start}.personal-best{position:absolute;inset:.2em 0 auto;width:fit-content;max-width:92%;margin:auto;box-shadow:0 .3em 1em #0005;pointer-events:none;animation:pop .3s ease-out;border-radius:2em;font-size:1.15em}.trouble{position:absolute;inset:0;display:grid;place-items:center;padding:1em;background:color-mix(in srgb,var(--page) 65%,transparent)}.trouble.connecting{animation:appear .3s .7s backwards}.trouble>div{display:grid;justify-items:center;gap:.7em;max-width:26em;padding:1.6em;border-radius:1.4em;background:var(--surface);box-shadow:0 .4em 2em #0004;text-align:center}.trouble .portrait{width:11em}.trouble h2{font-size:1.5em}@keyframes pop{0%{scale:.7;opacity:0}70%{scale:1.05}}@keyframes appear{0%{opacity:0}}
`);var hn=[Ye,ve,Xe,fn,Qe,dn,mn,cn,sn,un,pn,ln];var Ft="button, summary, label:not(.field)",yn=["data-means","aria-label","aria-pressed","open"],Ht=o=>[o.textContent.trim(),...yn.map(e=>o.getAttribute(e))].join("|"),gn=(o,e)=>Math.min(o.right,e.right)-Math.max(o.left,e.left)>4&&Math.min(o.bottom,e.bottom)-Math.max(o.top,e.top)>4,wr=(o,e)=>Math.max(o.left-e.left,o.top-e.top,e.right-o.right,e.bottom-o.bottom)<=4,bn=o=>o.hasAttribute("aria-disabled"),ht=class{constructor(e){this.host=e;this.observer=new MutationObserver(()=>this.review());this.seen=[];this.traces=[];this.onPress=({target:e})=>{let t=e.closest(Ft);this.pressed=t?{meaning:Ht(t),held:bn(t)}:void 0};this.onInput=({target:e})=>{this.finger??=e.getBoundingClientRect()};this.onClick=e=>{let t=e.target.closest(Ft);if(!t)return;let n=!e.detail,r=n?void 0:this.pressed;if(this.pressed=void 0,bn(t)||r&&(r.held||r.meaning!==Ht(t))){e.stopPropagation(),e.preventDefault();return}this.hostUpdate();let{clientX:i,clientY:a}=e;this.finger=n?t.getBoundingClientRect():{left:i-16,top:a-16,right:i+16,bottom:a+16}};this.release=()=>{this.hostUpdate(),this.review()};e.addController(this)}hostConnected(){let e=this.host.renderRoot,t={subtree:!0,childList:!0,characterData:!0,attributeFilter:yn};this.observer.observe(e,t),e.addEventListener("pointerdown",this.onPress,!0),e.addEventListener("input",this.onInput,!0),e.addEventListener("click",this.onClick,!0)}hostDisconnected(){this.observer.disconnect(),clearTimeout(this.timer)}hostUpdate(){for(let e of this.seen)e.control.isConnected&&(e.box=e.control.getBoundingClientRect())}tableChanged(){this.finger=void 0}hold(e){this.traces.push({box:e.getBoundingClientRect(),left:performance.now()}),this.review()}review(){let e=performance.now(),t=this.host.renderRoot,r=[...(t.querySelector("dialog[open]")??t).querySelectorAll(Ft)].map(a=>({control:a,meaning:Ht(a),box:a.getBoundingClientRect()}));this.traces=this.traces.filter(({left:a})=>e-a<2e3);for(let{meaning:a,box:s}of this.seen)r.some(l=>l.meaning===a&&wr(l.box,s))||(this.finger?gn(this.finger,s)&&this.traces.push({meaning:a,box:this.finger,left:e}):this.traces.push({meaning:a,box:s,left:e}));this.seen=r;let i=r.flatMap(a=>{let s=this.waitFor(a,e);return s>0?a.control.setAttribute("aria-disabled","true"):a.control.removeAttribute("aria-disabled"),s>0?s:[]});clearTimeout(this.timer),i.length&&(this.timer=setTimeout(this.release,Math.min(...i)))}waitFor({control:e,meaning:t,box:n},r){let i=this.traces.filter(s=>s.meaning!==t&&gn(s.box,n));return Math.max(...i.map(({left:s})=>s))+(e.hasAttribute("data-wary")?2e3:1e3)-r}};var I=class extends ee{constructor(){super(...arguments);this.menuButton=!1;this.admin=!1;this.room={};this.reactions=new lt(this);this.commands=new mt(this,this.feed);this.choice=new it(this.commands);this.guard=new ht(this);this.presence=new ft(this,this.feed,this.commands,()=>this.opening&&ut[this.opening.name]);this.open=(t,n)=>{let{screen:r}=this;this.commands.dismiss(),this.opening=t&&r&&{name:t,about:n,screen:r}};this.flipSound=()=>{Wo(!ne()),ct(),this.requestUpdate()}}onTableChange(){this.guard.tableChanged()}onGameEvent(t){this.reactions.react(t)}onRoomMessage(t){let{say:n}=t;n?Ko(n,()=>this.feed.request("operation/room/spoken",{line:n.id}).catch(()=>{})):t.hush!==void 0?ct(t.hush):this.room={...this.room,...t}}get screen(){let{texts:t,admin:n,feed:r,open:i}=this;if(!r.table?.state||!r.table.info||r.table.link==="protocol_mismatch")return;let{state:a,info:s,records:l}=r.table,{send:m,mention:d,refusal:y,dismiss:u}=this.commands,H=this.choice.target({state:a,info:s});return{texts:t,admin:n,feed:r,state:a,info:s,records:l,clock:r.clock,target:H,send:m,mention:d,refusal:y,dismiss:u,open:i}}willUpdate(){let{opening:t}=this,n=this.feed.table?.state,r=ue(n)?n.game.id:void 0,i=t&&ut[t.name].inGame&&r!==t.screen.state.game?.id;t&&(this.feed.trouble||i)&&this.open(),r&&(this.leftGame=void 0),this.commands.enter(this.opening??[r,n?.attempt?.number,n?.phase,n?.paused].join())}updated(){this.opening&&!this.dialog.open&&this.dialog.showModal(),!this.opening&&this.dialog.open&&this.dialog.close();let{screen:t}=this;t&&this.choice.confirm(t),Je(this.renderRoot),this.passFocus()}passFocus(){let t=this.shadowRoot,n=document.activeElement===document.body,r=t.querySelector("operation-tweezers");if(r&&!this.opening){let i=this.usedWith==="pointer"&&t.activeElement;this.usedWith&&(n||i)&&r.focus()}else if(n&&this.usedWith==="keyboard"){let i=t.querySelector(this.opening?"dialog button":".big:enabled");i?.focus(),i&&this.guard.hold(i)}}render(){let{screen:t,texts:n,feed:r,room:i,open:a,flipSound:s}=this,l=t&&this.opening?{...t,refusal:void 0}:t;return c`<div
class="theatre"
lang=${n.language}
data-phase=${t?.state.phase??""}
@pointerup=${st}
@keyup=${st}
@pointerdown=${()=>this.usedWith="pointer"}
@keydown=${()=>this.usedWith="keyboard"}
>
${Yo({texts:n,feed:r,room:i,open:a,flipSound:s,menuFor:this.menuButton?this:void 0})}
${t&&zo(t)}
<div class="body">
<div class="view" ?inert=${!!r.trouble}>${l&&this.view(l)}</div>
${Po(n,r)}
</div>
${this.personalBest()}
<div class="unseen" aria-live="polite" aria-atomic="true">${t&&this.narration(t)}</div>
${this.dialogView(t)}
</div>`}dialogView(t){let{texts:n,opening:r}=this,i=r&&ut[r.name],a=()=>!this.dialog.open&&this.opening&&this.open();return c`<dialog class=${i?.wide?"wide":""} aria-labelledby="title" @close=${a}>
${t&&r?c`<header>
<h2 id="title">${n.say(`dialog.${r.name}`)}</h2>
${E(n.say("close"),"close",()=>this.open())}
</header>
${Ie(r,i.view(t,r))}`:""}
</dialog>`}view(t){let{game:n}=t.state;if(ue(t.state)){let r=i=>this.choice.choose(t,i).then(()=>this.requestUpdate());return Ho(t,{choose:Nt(t)?r:void 0,moment:this.reactions.moment})}return!n||n.id===this.leftGame?c`<operation-lobby .screen=${t}></operation-lobby>`:jo(t,()=>{this.commands.dismiss(),this.leftGame=n.id})}personalBest(){let t=this.reactions.personalBest;if(!t)return"";let n={name:t.player??"",time:this.texts.seconds(t.seconds??0)};return c`<p class="personal-best" role="status">
${g("trophy")}${this.texts.say("personal_best",n)}
</p>`}narration(t){let{texts:n,state:r,target:i}=t;if(!ue(r))return r.game?Se(t):"";let{moment:a}=this.reactions,s=F(r),l=s&&`${n.say(`role.${r.attempt.role}`)} ${s.name}`;return a?Ot(t,a):[l,i&&n.ailment(i),Mt(t)].filter(Boolean).join(". ")}};I.styles=hn,p([f({type:Boolean})],I.prototype,"menuButton",2),p([f({type:Boolean})],I.prototype,"admin",2),p([x()],I.prototype,"opening",2),p([x()],I.prototype,"room",2),p([x()],I.prototype,"leftGame",2),p([Pe("dialog")],I.prototype,"dialog",2);var vn=h(`:host,svg{display:block;width:100%;height:100%}svg{overflow:visible;touch-action:none;cursor:grab;outline:none}svg:has(.held){cursor:grabbing}svg:focus-visible .bubble{stroke:#ffd93b;stroke-width:4}.trail{stroke:#ffffff59;stroke-width:5;stroke-dasharray:0 16}.goal{fill:#1c9a55;stroke:#fff;stroke-width:4}.goal path{fill:none;stroke-width:7}.bubble{fill:#fffbe0d9;stroke:#fff;stroke-width:2}.close .bubble{fill:#ffc46b;stroke:#ff7a1a}.bubble.clear{fill-opacity:.12}.invite{fill:none;stroke:#ffd93b;stroke-width:4;opacity:0}.grip:not(.held) .invite{animation:invite 1.5s ease-out 80}.grip:not(.held) .tweezers{translate:0 -12px}.spark{fill:#ffe14d;stroke:#e0302a;stroke-width:3}@keyframes invite{0%{opacity:1}to{scale:1.9}}@media(prefers-reduced-motion:reduce){*{animation:none!important}}
`);var Ce=([o,e])=>`translate(${o} ${e})`,Ut=2e3;function xr({line:o,clearance:e}){let t=2*(se+e),n=o.map(([i,a])=>`${i.toFixed(1)},${a.toFixed(1)}`).join(" "),r=(i,a)=>k`<polyline points=${n} stroke=${i} stroke-width=${t+a} />`;return k`<g fill="none" clip-path="url(#below)">
${r(`${qt}80`,28)}${r(kt,18)}${r(_t,14)}${r("#33132d",0)}${r(St,-14)}
<polyline class="trail" points=${n} />
</g>`}var wn=o=>k`<g transform=${Ce(o)}>
<circle r="10" fill="#dbe5f0" stroke=${Y} stroke-width="3" /><circle cx="-2" cy="-2" r="3" fill="#fff" />
</g>`;function $r([o,e],t){let n=Math.hypot(t[0]-o,t[1]-e),r=Math.atan2(t[1]-e,t[0]-o)*180/Math.PI,i=Math.max(2,15-n/16),a=`M0-15Q${n/2} ${-i} ${n}-15a15 15 0 0 1 0 30Q${n/2} ${i} 0 15a15 15 0 0 1 0-30Z`;return k`${wn([o,e])}
<g transform="${Ce([o,e])} rotate(${r})" fill="none">
<path d=${a} stroke=${Y} stroke-width="10" /><path d=${a} stroke="#ff7a45" stroke-width="6" />
</g>`}var _r=([o],e)=>k`
<g transform="rotate(${(q*.6-o)/4})" fill="#dfe8f2" stroke=${Y} stroke-width="2.5">
<path d="M${-e} -6Q${-e-12} -52 -7-128H2Q${-e+2} -56 ${-e} -6Z" />
<path d="M${e} -6Q${e+12} -52 7-128H-2Q${e-2} -56 ${e} -6Z" />
<rect x="-10" y="-146" width="20" height="36" rx="8" fill="var(--seat)" />
</g>`;function xn({course:o,ailment:e,mood:t,at:n,held:r,spark:i}){let[a,s]=[o.line[0],o.line.at(-1)],l=a[1]<s[1]?a:s,m=e.kind==="stretch",d=m?q/2:l[0]<q/2?310:90;return k`
<clipPath id="below"><rect y=${we} width=${q} height=${rt} /></clipPath>
<rect x=${-Ut} y=${we+2} width=${q+2*Ut} height=${Ut} fill=${vt} stroke="#7c4726" stroke-width="4" />
<ellipse cx="200" cy="390" rx="215" ry="235" fill=${Kt} />
<ellipse cx="200" cy="390" rx="203" ry="223" fill="none" stroke=${vt} stroke-width="3" stroke-dasharray="10 11" />
${xr(o)}
<g transform="translate(${d} 66) scale(.54)">${Ee(t)}${Zt()}</g>
<g class="goal" transform=${Ce(s[1]<we?[s[0],62]:s)}>
<circle r="33" />${m?"":k`<path d="M-13 1l9 9 17-19" />`}
</g>
${m?[wn(s),$r(a,n)]:""}
<g class="grip ${r?"held":""} ${Et(o,n)>.65?"close":""}" transform=${Ce(n)}>
<circle class="invite" r=${se} />
<circle class="bubble ${m?"clear":""}" r=${se-1} />
${m?"":k`<g transform="scale(.48)">${ze(e)}</g>`}
<g class="tweezers">${_r(n,r?17:26)}</g>
</g>
${i&&k`<path class="spark" transform=${Ce(i)}
d="M0-24l6 14 15-6-8 14 13 8-15 2 2 16-13-10-11 11 1-16-16-3 14-8-7-14 14 5Z" />`}`}var kr=3*se,gt=6,Sr={ArrowLeft:[-gt,0],ArrowRight:[gt,0],ArrowUp:[0,-gt],ArrowDown:[0,gt]},P=class extends B{constructor(){super(...arguments);this.level=0;this.mood="worried";this.label="";this.reporting=!1}willUpdate(t){this.course&&!t.has("level")||(this.course=Bo(this.ailment,this.level),this.at=this.course.line[0])}focus(){this.updateComplete.then(()=>this.canvas.focus({preventScroll:!0}))}render(){let{course:t,ailment:n,mood:r,at:i,spark:a}=this;return c`<svg
viewBox="0 0 ${q} ${rt}"
tabindex="0"
role="application"
aria-label=${this.label}
@pointerdown=${this.grab}
@pointermove=${this.drag}
@lostpointercapture=${this.release}
@keydown=${this.nudge}
>
${xn({course:t,ailment:n,mood:r,at:i,spark:a,held:!!this.grip})}
</svg>`}pointOf({clientX:t,clientY:n}){let{x:r,y:i}=new DOMPoint(t,n).matrixTransform(this.canvas.getScreenCTM().inverse());return[r,i]}grab(t){let n=this.pointOf(t);this.grip||this.reporting||t.button||W(n,this.at)>kr||(this.canvas.setPointerCapture(t.pointerId),this.grip={pointer:t.pointerId,offset:[this.at[0]-n[0],this.at[1]-n[1]]},this.spark=void 0)}drag(t){let n=t.getCoalescedEvents?.()??[];for(let r of n.length?n:[t]){if(this.grip?.pointer!==t.pointerId)return;let[i,a]=this.pointOf(r);this.moveTo([i+this.grip.offset[0],a+this.grip.offset[1]])}}release(t){this.grip?.pointer===t.pointerId&&(this.grip=void 0)}nudge(t){let n=Sr[t.key];n&&(t.preventDefault(),!(this.reporting||this.spark&&t.repeat)&&(this.spark=void 0,this.moveTo([this.at[0]+n[0],this.at[1]+n[1]])))}async moveTo(t){let{at:n,result:r}=No(this.course,this.at,t);if(this.at=n,!r)return;this.grip=void 0,r==="touch"&&this.bounceOff(n),this.reporting=!0;let i=await this.report(r==="touch"?"touch":"succeed");this.reporting=i&&r==="done",i||(this.at=this.course.line[0])}bounceOff(t){let n=Rt(this.course,t),r=1+se/W(n,t);this.spark=[n[0]+(t[0]-n[0])*r,n[1]+(t[1]-n[1])*r],this.at=n}};P.styles=[ve,vn],p([f({attribute:!1})],P.prototype,"ailment",2),p([f({type:Number})],P.prototype,"level",2),p([f()],P.prototype,"mood",2),p([f()],P.prototype,"label",2),p([f({attribute:!1})],P.prototype,"report",2),p([x()],P.prototype,"at",2),p([x()],P.prototype,"grip",2),p([x()],P.prototype,"spark",2),p([Pe("svg")],P.prototype,"canvas",2);var Tr={countdown:G,tweezers:P,lobby:ie,theatre:I,scoreboard:Te,"card-editor":be,card:J,panel:V};async function om(o){if(customElements.get("operation-card"))return;mo(o);for(let[t,n]of Object.entries(Tr))customElements.define(`operation-${t}`,n);let e={type:"operation-card",name:"Operation",description:"",preview:!0};(window.customCards??=[]).push(e),e.description=(await De(document.documentElement.lang||"en")).say("editor.description")}export{om as register};
/*! Bundled license information:

lit-html/directives/private-async-helpers.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/until.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
