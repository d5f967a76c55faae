// Built from frontend/ by `npm run build`. Do not edit.
import{Ra as a}from"./chunk-J7XVMESH.js";export{a as register};
